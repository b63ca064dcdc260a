import { Extension, Node } from '@tiptap/core';
import { Fragment, type Node as PmNode, Slice } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { StarterKit } from '@tiptap/starter-kit';
import { BlockDirection } from '../rich-text/block-direction.ts';
import { Maths } from './maths.ts';

const LEFT_OUT =
  'document blockquote bold bulletList code codeBlock gapcursor heading horizontalRule italic link listItem listKeymap orderedList strike trailingNode underline';

/** All that a short text can hold: words, maths and, if it `hasLines`, line breaks. With `onEnter`, only Shift+Enter makes one. */
export const shortExtensions = (hasLines: boolean, onEnter?: (isAtEnd: boolean) => void) => [
  Node.create({ name: 'doc', topNode: true, content: 'paragraph' }),
  StarterKit.configure(Object.fromEntries(LEFT_OUT.split(' ').map((name) => [name, false]))),
  BlockDirection,
  Maths.configure({ blocks: false }),
  Extension.create({
    name: 'oneBlock',
    priority: 150,
    addKeyboardShortcuts: () => ({
      Enter({ editor }) {
        const { doc, selection } = editor.state;
        if (onEnter) onEnter(selection.from === doc.content.size - 1);
        else if (hasLines) editor.commands.setHardBreak();
        return true;
      },
      'Shift-Enter': () => !hasLines,
      'Mod-Enter': () => !hasLines,
    }),
    addProseMirrorPlugins: () => [
      new Plugin({
        props: {
          // Parsed as one block, pasted paragraphs would run together.
          transformPastedHTML: (html) =>
            html.replace(/<\/(p|div|li|h\d|tr)>\s*(?=<(p|div|li|h\d|tr)\b)/gi, '<br>$&'),
          transformPasted({ content }, { state: { schema } }) {
            const gap = hasLines ? schema.node('hardBreak') : schema.text(' ');
            const inline: PmNode[] = [];
            content.descendants((node) => {
              const isGap = node.isBlock || node.type.name === 'hardBreak';
              if (!isGap) inline.push(node);
              else if (inline.length > 0 && inline.at(-1) !== gap) inline.push(gap);
            });
            return new Slice(Fragment.fromArray(inline), 0, 0);
          },
        },
      }),
    ],
  }),
];
