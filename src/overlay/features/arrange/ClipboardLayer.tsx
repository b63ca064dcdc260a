import { useStore } from 'jotai';
import { useLayoutEffect } from 'react';
import { holdsFiles } from '../../host/files.ts';
import { takesText } from '../../host/typing.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { pointerModeAtom } from '../../state/selection.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { isCopyingText } from '../../ui/copy-text.ts';
import { focusedElement } from '../../ui/use-return-focus.ts';
import { copySelection, pasteOnPage } from './clipboard.ts';

const LOOKS_LIKE_NODES = /^\s*(```\w*\s*)?[{[][\s\S]*"component"/;

/** Copy, cut and paste of nodes, and paste of prose, through the browser's own events, which need no permission. */
export function ClipboardLayer() {
  const store = useStore();
  const { permitted } = useOperation('saveEdits');

  useLayoutEffect(() => {
    const { root } = store.get(hostAtom);

    function take(event: ClipboardEvent) {
      const { type, clipboardData } = event;
      const focused = focusedElement();
      const field = takesText(focused) ? focused : undefined;
      // A click on a text puts the caret in its field, and to copy or paste, the node is meant even so.
      const isAboutNodes = field ? root.contains(field) && field.closest('[data-edits]') : true;
      const isSelecting = store.get(pointerModeAtom) === 'select';
      if (
        !clipboardData ||
        !isAboutNodes ||
        !isSelecting ||
        isCopyingText() ||
        root.querySelector('dialog[open]')
      )
        return;

      if (type === 'paste') {
        const read = (format: string) => clipboardData.getData(`text/${format}`);
        const text = read('plain');
        if (!permitted || holdsFiles(clipboardData) || (field && !LOOKS_LIKE_NODES.test(text)))
          return;
        pasteOnPage(store, { text, html: read('html'), rtf: read('rtf') }).catch((cause) =>
          store.set(reportErrorAtom, 'Paste could not be loaded.', cause),
        );
      } else {
        // With the caret in a text, a cut is never meant to take the whole component.
        if (!store.get(subjectAtom) || hasSelectedText(root, field) || (field && type === 'cut'))
          return;
        copySelection(store, type === 'cut' && permitted ? 'cut' : 'copy', (text) =>
          clipboardData.setData('text/plain', text),
        );
      }
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const) {
      addEventListener(type, take, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [store, permitted]);

  return null;
}

function hasSelectedText(root: ShadowRoot, field: HTMLElement | undefined): boolean {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    return field.selectionStart !== field.selectionEnd;
  }
  // The selection's text would also count what a field that has lost the focus still has selected.
  const selection = getSelection();
  const ranges = selection?.getComposedRanges?.({ shadowRoots: [root] });
  if (!ranges) return Boolean(selection?.toString());
  // In rich text, a whole block, a cell or an expression may be selected.
  return ranges.some(
    ({ collapsed, startContainer }) => !collapsed && (field || startContainer instanceof Text),
  );
}
