import type { Editor, EditorEvents } from '@tiptap/core';

/** A place in a text that moves as typing goes on. */
export interface Spot {
  position: number;
}

/** For each editor. A spot is let go once nothing that waits for it is left. */
const followed = new WeakMap<Editor, Set<WeakRef<Spot>>>();

/** `position` is kept up to date for as long as the answer is held. */
export function followPosition(editor: Editor, position: number): Spot {
  const spot = { position };
  const spots = followed.get(editor) ?? listenTo(editor);
  spots.add(new WeakRef(spot));
  return spot;
}

function listenTo(editor: Editor) {
  const spots = new Set<WeakRef<Spot>>();
  followed.set(editor, spots);
  editor.on('transaction', ({ transaction, appendedTransactions }: EditorEvents['transaction']) => {
    for (const held of spots) {
      const spot = held.deref();
      if (!spot) spots.delete(held);
      else
        for (const { mapping } of [transaction, ...appendedTransactions])
          spot.position = mapping.map(spot.position);
    }
  });
  return spots;
}
