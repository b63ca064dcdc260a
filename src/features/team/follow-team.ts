import type { ScopedMutator } from 'swr';
import type { Client, OperationName } from '../../api/index.ts';
import type { TeamEvent } from '../../api/operations/team.ts';
import { editorAtom, routeAssetIdAtom } from '../../editing/atoms.ts';
import { assetsOnPage } from '../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { toastAtom } from '../../state/toasts.ts';
import { followStream } from './follow-stream.ts';
import { keepPresence } from './keep-presence.ts';

/** Events are gathered for this long. It also lets the reply to this tab's own save come first. */
const GATHER_MS = 150;
/** A poll reads the page. Everything else in view is read again at most this often. */
const FULL_POLL_MS = 30_000;

/** Keeps this tab abreast of colleagues' work and whereabouts, until `signal` ends it. */
export function followTeam(
  store: Store,
  client: Client,
  mutate: ScopedMutator,
  signal: AbortSignal,
) {
  const editor = store.get(editorAtom);
  const { host } = store.get(hostAtom).options;
  const announce = keepPresence(store, client, signal);
  let gathered: TeamEvent[] = [];
  let lastFullRead = Date.now();

  function readEverything() {
    lastFullRead = Date.now();
    return mutate(() => true);
  }

  async function readSaved(events: TeamEvent[]) {
    const isNews = ([id, version]: [string, number]) =>
      version > (editor.state.assets.get(id)?.version ?? Number.POSITIVE_INFINITY);
    // A save that lists a new section names that section too, which this tab has not met.
    const ids = events.flatMap(({ versions = {} }) =>
      Object.entries(versions).some(isNews) ? Object.keys(versions) : [],
    );
    if (ids.length === 0) return;
    editor.learn((await client.call('readAssets', { ids: [...new Set(ids)] })).assets);

    const isOnPage = assetsOnPage(editor.state.plan, editor.state.page).some((id) =>
      ids.includes(id),
    );
    if (isOnPage && !host) {
      store.set(toastAtom, {
        tone: 'info',
        message: 'A colleague has changed this page. Reload to see it.',
      });
    }
  }

  function act() {
    const events = gathered;
    gathered = [];
    if (signal.aborted) return;
    readSaved(events).catch(readEverything);
    if (events.some(({ pages }) => pages?.includes(store.get(routeAssetIdAtom) ?? ''))) announce();

    const others = events.filter(({ versions, pages }) => !versions && !pages);
    if (others.length > 0) readEverything();
    if (
      others.some(
        ({ operation }) => client.describe(operation as OperationName)?.kind === 'content',
      )
    ) {
      // A title or a status also shows in the scopes that the host has loaded for itself.
      host?.refresh();
    }
  }

  async function catchUp() {
    await (Date.now() - lastFullRead > FULL_POLL_MS
      ? readEverything()
      : mutate((key) => Array.isArray(key) && key[0] === 'readPageSources'));
  }

  function onEvent(event: TeamEvent) {
    if (gathered.push(event) === 1) setTimeout(act, GATHER_MS);
  }

  followStream(client, { onEvent, catchUp }, signal);
}
