import { drafting } from '../../../src/server/testing/drafting.ts';
import { tokenFor } from './staff.ts';

const LATER = '2999-01-01T00:00:00Z';

/** Answers the way to bring a new draft to where an operation can act on it, and to get the values that name it. */
export async function createStage(app) {
  const { as, start, read, step, publish } = drafting({ app, tokenOf: tokenFor });
  const admin = as('admin');
  const { apps } = await admin.call('listApps', {});
  const sur_ids = [apps.find(({ id }) => id === 'brightpath').sur_id];
  const page = { subtype_id: 115, sur_ids, is_cloneable_template: false };
  const [{ id: asset }] = (await admin.call('createPage', page)).pages;
  let serial = 0;

  async function change(writer) {
    const from = (await writer.asset(asset)).extended_data.serial;
    await writer.save({ op: 'set', asset, path: ['extended_data', 'serial'], from, to: serial++ });
  }

  return async (operation) => {
    const author = await start('editor');
    const { id } = author;
    await change(author);
    if (operation === 'resolveConflict') await change(admin);
    if (operation === 'rollBackDraft') await publish(id);
    if (operation === 'approveDraft' || operation === 'requestChanges')
      await step('editor', 'submitDraft', id, { reviewers: ['admin'] });
    const made =
      operation === 'revokePreviewLink' &&
      (await admin.call('createPreviewLink', { id, expires_at: LATER }));

    const { draft, changes, conflicts } = await read(id);
    return {
      id,
      revision: draft.revision,
      change: changes[0]?.id,
      conflict: conflicts[0]?.id,
      link: made?.preview_link?.id,
      reviewers: ['qa'],
      at: LATER,
      expires_at: new Date(Date.now() + 3_600_000).toISOString(),
      time_zone: 'Europe/London',
    };
  };
}
