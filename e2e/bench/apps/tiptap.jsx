// Tiptap alone, with no React, no toolbar and no saving. It draws the same MathML in the same font.
import { Editor, Node } from '@tiptap/core';
import { StarterKit } from '@tiptap/starter-kit';
import { drawMath } from 'acetate-editor/runtime';

const toSpec = (tag, attributes, children) => [
  `http://www.w3.org/1998/Math/MathML ${tag}`,
  attributes,
  ...children,
];

const mathNode = (name, inline) =>
  Node.create({
    name,
    inline,
    group: inline ? 'inline' : 'block',
    atom: true,
    addAttributes: () => ({ latex: {}, mathml: {} }),
    renderHTML: ({ node }) => [
      inline ? 'span' : 'div',
      drawMath({ type: name, attrs: node.attrs }, toSpec),
    ],
  });

new Editor({
  element: document.getElementById('app'),
  extensions: [StarterKit, mathNode('math', true), mathNode('mathBlock', false)],
  content: await (await fetch('/long-text.json')).json(),
  editorProps: { attributes: { class: 'long-text' } },
});
