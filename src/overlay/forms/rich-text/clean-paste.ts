import { Extension } from '@tiptap/core';

/** For what ProseMirror parses itself, which is a copy from an editor. A strict policy forbids `style`. */
export const CleanPaste = Extension.create({
  name: 'cleanPaste',
  transformPastedHTML: (html) =>
    html
      .replace(/<style\b[\s\S]*?<\/style>/gi, '')
      .replace(/<[a-z][^<>]*>/gi, (tag) =>
        tag
          .replace(/\sstyle="[^"]*text-align: (\w+)[^"]*"/i, ' align="$1"')
          .replace(/\sstyle\s*=/i, ' data-style='),
      ),
});
