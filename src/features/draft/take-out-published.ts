import type { Client } from '../../api/index.ts';
import { inBatches } from '../../editing/batches.ts';
import type { Editor } from '../../editing/editor.ts';
import { assetsNeededBy, type Step } from '../../model/index.ts';

/**
 * A publish whose answer was lost may have gone through. Asks which of the steps the server has, and
 * takes those out of the draft. Answers whether there were any, and rejects if it cannot tell.
 */
export async function takeOutPublished(editor: Editor, client: Client, steps: readonly Step[]) {
  const stored = await inBatches(
    steps.map(({ id }) => id),
    async (ids) => (await client.call('findStoredSteps', { ids })).stored,
  );
  const isStored = ({ id }: Step) => stored.includes(id);
  const published = editor.state.pending.filter(isStored);

  if (published.length > 0) {
    const assets = await inBatches(
      assetsNeededBy(published.flatMap(({ edits }) => edits)),
      async (ids) => (await client.call('readAssets', { ids })).assets,
    );
    editor.learn(assets);
    editor.trimDraft(editor.state.pending.filter((step) => !isStored(step)));
  }
  return stored.length > 0;
}
