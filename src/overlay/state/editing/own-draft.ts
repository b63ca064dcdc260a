import type { Client } from '../../../api/index.ts';
import { toDraftTitle } from '../../../model/drafts/draft-rules.ts';
import type { Store } from '../atoms.ts';
import { hostAtom } from '../host.ts';
import { reportErrorAtom } from '../toasts.ts';

/** Answers the new draft's id, or says why there is none. */
export async function createDraft(store: Store, client: Client, name: string) {
  const { app } = store.get(hostAtom).options;
  const title = toDraftTitle(name);
  try {
    return (await client.call('createDraft', { app, title })).draft.id;
  } catch (cause) {
    store.set(reportErrorAtom, `No draft could be started. ${(cause as Error).message}`, cause);
    return undefined;
  }
}

/** The id of the user's latest draft that nobody is reviewing, since a change would disturb that, or of a new one. */
export async function findOwnDraft(store: Store, client: Client): Promise<string | undefined> {
  const { app } = store.get(hostAtom).options;
  const [{ user }, { drafts }] = await Promise.all([
    client.call('readUser', {}),
    client.call('listDrafts', { app }),
  ]);
  const own = drafts.find(
    ({ creator, state, rollback_of }) => creator.id === user.id && state === 'open' && !rollback_of,
  );
  return own?.id ?? createDraft(store, client, `${user.full_name}'s draft`);
}
