import type { Client } from '../../../api/index.ts';
import type { Step } from '../../../model/index.ts';
import type { Editor } from '../../engine/editor.ts';
import { findStoredSteps, readRecordsOf } from '../../engine/look-ups.ts';

/**
 * A publish whose answer was lost may have gone through. Asks which of the steps the server has, and
 * takes those out of the draft. Answers whether there were any, and rejects if it cannot tell.
 */
export async function takeOutPublished(editor: Editor, client: Client, steps: readonly Step[]) {
  const stored = await findStoredSteps(client, steps);
  const isStored = ({ id }: Step) => stored.includes(id);
  const published = editor.state.pending.filter(isStored);

  if (published.length > 0) {
    editor.receive(await readRecordsOf(client, published));
    editor.keepOnly(editor.state.pending.filter((step) => !isStored(step)));
  }
  return stored.length > 0;
}
