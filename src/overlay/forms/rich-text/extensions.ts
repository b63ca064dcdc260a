import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { TableKit } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { isSafeUrl } from '../../../model/index.ts';
import { Maths } from '../maths/maths.ts';
import { BlockDirection } from './block-direction.ts';
import { CleanPaste } from './clean-paste.ts';
import { PageLink } from './page-link.ts';
import { Picture } from './picture.ts';

/** All that rich text can hold. The runtime's `RichTextView` must draw each of these. */
export const extensions = [
  StarterKit.configure({
    // It would add a paragraph as soon as the caret moved.
    trailingNode: false,
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      // `main.py` and `java.net` are words in a lesson, though each could be a site.
      shouldAutoLink: (text) => /^(https?:\/\/|www\.)/i.test(text),
      isAllowedUri: (url) => isSafeUrl(url),
      HTMLAttributes: { target: null, rel: null },
    },
  }),
  PageLink,
  TableKit,
  Picture,
  Maths,
  Subscript,
  Superscript,
  CleanPaste,
  BlockDirection,
];
