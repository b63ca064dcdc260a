import type { Edit } from './edit.ts';

/**
 * The edits that take back `edits`. A created section is not destroyed: once unlinked it is on no
 * page, and it keeps its history for a redo.
 */
export function invert(edits: readonly Edit[]): Edit[] {
  return edits.toReversed().flatMap(invertOne);
}

function invertOne(edit: Edit): Edit[] {
  switch (edit.op) {
    case 'create':
      return [];
    case 'set':
      return [{ ...edit, from: edit.to, to: edit.from }];
    case 'insert':
      return [{ ...edit, op: 'remove' }];
    case 'remove':
      return [{ ...edit, op: 'insert' }];
    case 'move':
      return [{ ...edit, from: edit.to, to: edit.from }];
  }
}
