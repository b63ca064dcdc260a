import type { ScopedMutator } from 'swr';
import type { Client, OperationName } from '../../../api/index.ts';
import type { TeamEvent } from '../../../api/operations/team.ts';
import { assetsOnPage } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { editorAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { toastAtom } from '../../state/toasts.ts';
import { followStream, type Hearing } from './follow-stream.ts';
import { keepPresence } from './keep-presence.ts';

/** Events are gathered for this long. It also lets the reply to this tab's own save come first. */
const GATHER_MS = 150;
/** A poll reads the page. Everything else in view is read again at most this often. */
const FULL_POLL_MS = 30_000;

const isReadOf = (key: unknown, ...names: OperationName[]) =>
  Array.isArray(key) && names.includes(key[0]);
const isPageRead = (key: unknown) => isReadOf(key, 'readPageSources');

/** Keeps this tab abreast of colleagues' work and whereabouts, until `signal` ends it. */
export function followTeam(
  store: Store,
  client: Client,
  mutate: ScopedMutator,
  hearing: Hearing,
  signal: AbortSignal,
) {
  const editor = store.get(editorAtom);
  const { host } = store.get(hostAtom).options;
  const announce = keepPresence(store, client, signal);
  const gathered: TeamEvent[] = [];
  let lastFullRead = Date.now();

  function readEverything() {
    lastFullRead = Date.now();
    return mutate(() => true);
  }

  /** A title or a status also shows in the scopes that the host has loaded for itself. */
  function readWithHost() {
    host?.refresh();
    readEverything();
  }

  async function readSaved(events: TeamEvent[]) {
    // A save that lists a new section names that section too, which this tab has not met.
    const ids = events.flatMap(({ versions = {}, draft }) => {
      // A live version says nothing about the one that a draft has.
      const isNews = ([id, version]: [string, number]) =>
        (draft === editor.state.draft ? version : Number.MAX_VALUE) >
        (editor.state.assets.get(id)?.version ?? Number.POSITIVE_INFINITY);
      return Object.entries(versions).some(isNews) ? Object.keys(versions) : [];
    });
    if (ids.length === 0) return;
    editor.receive(await client.call('readAssets', { ids: [...new Set(ids)] }));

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

  const readDrafts = () => mutate((key) => isReadOf(key, 'readDraft', 'readDraftRecords'));

  function act() {
    const heard = gathered.splice(0);
    if (signal.aborted) return;
    // Any save may have added to a draft, or have come to clash with one.
    if (heard.some(({ versions, draft }) => versions || draft)) readDrafts();
    if (heard.some(({ draft }) => draft)) mutate((key) => isReadOf(key, 'listDrafts'));
    const events = heard.filter(({ draft }) => !draft || draft === editor.state.draft);
    readSaved(events).catch(readEverything);
    if (events.some(({ pages }) => pages?.includes(store.get(routeAssetIdAtom) ?? ''))) announce();

    const kinds = events
      .filter(({ versions, pages }) => !versions && !pages)
      .map(({ operation }) => client.describe(operation as OperationName)?.kind);
    if (kinds.includes('content')) readWithHost();
    // A comment or an access request leaves the page, which is the large read, as it is.
    else if (kinds.length > 0) mutate((key) => !isPageRead(key));
  }

  // At the start, the host has only just read its page.
  const catchUp = () => (hearing.hasHeard ? readWithHost() : mutate(isPageRead));
  const poll = () =>
    Date.now() - lastFullRead > FULL_POLL_MS ? readEverything() : mutate(isPageRead);

  function onEvent(event: TeamEvent) {
    if (gathered.push(event) === 1) setTimeout(act, GATHER_MS);
  }

  // The next step of a draft names its revision, so the tab's own save cannot wait for an event or a poll.
  const stopHearing = client.onWrite((name) => {
    if (name === 'saveEdits' && editor.state.draft) readDrafts();
  });
  signal.addEventListener('abort', stopHearing);
  followStream(client, { hearing, onEvent, catchUp, poll }, signal);
}
