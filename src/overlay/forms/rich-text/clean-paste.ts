import { Extension } from '@tiptap/core';
import { DOMParser, type ParseOptions } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { rebuildWordLists } from './word-lists.ts';

/** What only shapes the page that was copied from. */
const LAYOUT = 'colgroup, br.Apple-interchange-newline, [id^=docs-internal-guid] > br';

/**
 * Keeps the meaning of what is pasted from Word and Google Docs, and none of its looks. The work is
 * done on ProseMirror's own parse of the clipboard, since Trusted Types allow no other.
 */
export const CleanPaste = Extension.create({
  name: 'cleanPaste',
  transformPastedHTML: setStylesAside,
  addProseMirrorPlugins() {
    const { schema, rules } = DOMParser.fromSchema(this.editor.schema);
    return [new Plugin({ props: { clipboardParser: new CleaningParser(schema, rules) } })];
  },
});

/** A strict Content Security Policy ignores `style` in markup, and with it what is bold. */
function setStylesAside(html: string): string {
  return html
    .replace(/<style\b[\s\S]*?<\/style>/gi, '')
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/i, ' data-style='));
}

class CleaningParser extends DOMParser {
  override parseSlice(dom: Node, options?: ParseOptions) {
    if (dom instanceof Element) clean(dom);
    return super.parseSlice(dom, options);
  }
}

function clean(root: Element) {
  const all = (selector: string) => root.querySelectorAll<HTMLElement>(selector);
  rebuildWordLists(root);

  for (const element of all(LAYOUT)) element.remove();
  for (const paragraph of all('p.MsoNormal')) {
    if (paragraph.textContent?.trim() === '') paragraph.remove();
  }
  for (const element of all('[data-style]')) element.style.cssText = element.dataset.style ?? '';
  // A link is underlined by being one.
  for (const element of all('a[href], a[href] *')) element.style?.removeProperty('text-decoration');
  for (const link of all('a')) {
    for (const name of ['target', 'rel', 'class']) link.removeAttribute(name);
  }
}
