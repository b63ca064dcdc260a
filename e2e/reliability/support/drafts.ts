// Drafts among the lessons that `addAssets` makes.
import { newId } from '../../../src/model/index.ts';
import { times } from './trial.ts';

export const sectionsFrom = (first, length) =>
  times(length, (index) => `section-${first + index}-1`);

export const write = (client, sections, key, draft) => {
  const edits = sections.map((asset) => ({
    op: 'set',
    asset,
    node: 'n3',
    path: ['text', key],
    to: 'Typed',
  }));
  return client.call('saveEdits', { steps: [{ id: newId(), label: 'Type', edits }] }, { draft });
};

export async function draftOf(client, sections, key = newId()) {
  const { id } = (await client.call('createDraft', { title: key })).draft;
  await write(client, sections, key, id);
  return id;
}
