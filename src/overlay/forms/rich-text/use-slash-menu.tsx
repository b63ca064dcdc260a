import type { Editor, EditorEvents } from '@tiptap/core';
import { Image } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { Floating } from '../../ui/Floating.tsx';
import { Listbox, type Option, useListbox } from '../../ui/Listbox.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { INSERTS } from './formats.ts';
import { usePicturePicker } from './use-picture-picker.tsx';

/** Only at the start of a line, and never before a digit or a space, so that "3 /4" stays a sum. */
const ASKED = /^\/(\p{L}[\p{L}\p{N} ]{0,30})?$/u;

/** Offers blocks, and then `more`, on a line that holds only a "/" and the words to search them by. */
export function useSlashMenu(editor: Editor, more?: () => Option[]) {
  const [open, setOpen] = useState<{ anchor: Element; search: string }>();
  const pictures = usePicturePicker(editor);

  useEffect(() => {
    const close = () => setOpen(undefined);
    function follow({ transaction }: EditorEvents['transaction']) {
      const asked = transaction.docChanged && askedAtCaret(editor);
      // At once, or a quick Enter would choose from the list of a few letters ago.
      if (asked) flushSync(() => setOpen(asked));
      else if (transaction.docChanged || transaction.selectionSet) close();
    }
    editor.on('transaction', follow).on('blur', close);
    return () => void editor.off('transaction', follow).off('blur', close);
  }, [editor]);

  const onEmptiedLine = () => {
    const { $from } = editor.state.selection;
    return editor.chain().deleteRange({ from: $from.start(), to: $from.end() });
  };

  function listOptions(search: string): Option[] {
    const blocks = INSERTS.filter(({ apply }) => apply(editor.can().chain()).run()).map(
      ({ label, icon, apply }) => ({ label, icon, run: () => apply(onEmptiedLine()).run() }),
    );
    if (pictures.isOffered)
      blocks.push({
        label: 'Picture',
        icon: Image,
        run: () => onEmptiedLine().run() && pictures.open(),
      });
    const isNamed = ({ label }: Option) => Number(matchesSearch(search, label));
    return [
      ...blocks.map((block): Option => ({ ...block, key: block.label, group: 'In this text' })),
      ...(more?.() ?? []),
    ]
      .filter(({ label, detail }) => matchesSearch(search, label, detail))
      .sort((a, b) => isNamed(b) - isNamed(a));
  }

  const options = open ? listOptions(open.search) : [];
  const { field, list } = useListbox(options, open?.search ?? '', (option) => option.run());

  // The focus stays in the text, which tells a screen reader of the option that Enter would take.
  const { 'aria-controls': controls, 'aria-activedescendant': active } = field;
  useEffect(() => {
    if (!controls || !active) return;
    const { dom } = editor.view;
    dom.setAttribute('aria-controls', controls);
    dom.setAttribute('aria-activedescendant', active);
    return () => {
      dom.removeAttribute('aria-controls');
      dom.removeAttribute('aria-activedescendant');
    };
  }, [editor, controls, active]);

  return {
    onKeyDown(event: KeyboardEvent) {
      if (options.length === 0 || !askedAtCaret(editor)) return;
      field.onKeyDown(event);
      if (event.key === 'Escape') setOpen(undefined);
      if (event.key === 'Escape' || event.isDefaultPrevented()) event.stopPropagation();
    },
    popup: (
      <>
        {open && options.length > 0 && (
          <Floating anchor={open.anchor} className="suggestions">
            <Listbox label="Insert" {...list} />
          </Floating>
        )}
        {pictures.dialog}
      </>
    ),
  };
}

function askedAtCaret({ state: { selection }, view }: Editor) {
  const { parent, parentOffset } = selection.$from;
  const isAtEnd = selection.empty && parentOffset === parent.content.size;
  if (!isAtEnd || parent.type.name !== 'paragraph' || parent.childCount !== 1) return undefined;
  const [asked, search = ''] = ASKED.exec(parent.textContent) ?? [];
  const anchor = asked && view.nodeDOM(selection.$from.before());
  return anchor instanceof Element ? { anchor, search } : undefined;
}
