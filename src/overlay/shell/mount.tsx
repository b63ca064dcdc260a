// Before anything else that uses swr. The file says why.
import '../state/reads/DataProvider.tsx';
import { createStore, Provider, useAtomValue } from 'jotai';
import type { ComponentProps } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root, type RootOptions } from 'react-dom/client';
import { type Client, createClient, hasStatus } from '../../api/index.ts';
import { working } from '../activity.ts';
import { hostPanels } from '../features/host-panels/index.ts';
import { createHost } from '../host/host.ts';
import { createOverlayElement, isFromOverlay } from '../host/overlay-element.ts';
import { replayInside } from '../host/replay-inside.ts';
import { loadChunk, retryChunksWith } from '../load-chunk.ts';
import { withPermissionTitles } from '../shared/permissions.ts';
import type { Store } from '../state/atoms.ts';
import { loadCatalogueAtom } from '../state/catalogue.ts';
import { commandsAtom } from '../state/commands.ts';
import { confirmAtom, questionAtom } from '../state/confirm.ts';
import {
  draftIdAtom,
  editorAtom,
  isJournaledAtom,
  isWorkAtRiskAtom,
} from '../state/editing/atoms.ts';
import { startEditing } from '../state/editing/start-editing.ts';
import { followHost, hostAtom, optionProblemsAtom, pathAtom } from '../state/host.ts';
import { openPanelAtom } from '../state/panels.ts';
import { DataProvider } from '../state/reads/DataProvider.tsx';
import { featuresAtom, panelsAtom } from '../state/registry.ts';
import { watchAttempt } from '../state/toasts.ts';
import { confirmDiscardAtom, unsavedPanelsAtom } from '../state/unsaved.ts';
import { adoptStyleSheets } from '../ui/style-sheets.ts';
import { App } from './App.tsx';
import { catchLostFocus } from './catch-lost-focus.ts';
import type { AcetateOptions, LoaderLink, Overlay } from './contract.ts';
import { features } from './features.ts';
import { followLink } from './follow-link.ts';
import { IdleSignal } from './IdleSignal.tsx';
import type { PageKeys } from './Shortcuts.tsx';
import '../ui/base.css';

const askToLeave = (isJournaled: boolean) => ({
  title: 'Some changes are not saved',
  message: isJournaled
    ? 'They stay in this browser, and are offered back when you next open the editor.'
    : 'This browser cannot keep them, so they would be lost.',
  action: 'Close anyway',
});

/** Lays the overlay over the page. `unmount` leaves no element, listener or style behind. */
export function mount(options: AcetateOptions, loader: LoaderLink): Overlay {
  retryChunksWith(loader.importUrl);
  const store = createStore();
  store.set(featuresAtom, features);
  const ownKeys = [...store.get(commandsAtom).keys(), ...store.get(panelsAtom).keys()];
  // First, since a wrong option may be why the rest fails.
  loadChunk(() => import('../features/diagnostics/check-options.ts')).then(
    ({ checkOptions }) => {
      store.set(optionProblemsAtom, checkOptions(options, ownKeys));
      for (const problem of store.get(optionProblemsAtom) ?? [])
        console.warn(`Acetate: ${problem}`);
    },
    () => {},
  );

  const client = watchCalls(store, createClient(options, loadChunk));
  const cleanUps: (() => unknown)[] = [];
  const pageKeys: PageKeys = {};

  function unmount() {
    for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  }

  try {
    const { root, layer, remove } = createOverlayElement();
    cleanUps.push(remove, adoptStyleSheets(root), catchLostFocus(root));
    if (!CSS.supports('field-sizing', 'content')) {
      loadChunk(() => import('../ui/fit-text-areas.ts')).then(
        ({ fitTextAreas }) => fitTextAreas(root),
        () => {},
      );
    }
    store.set(hostAtom, createHost(options, loader, root));
    const added = options.panels?.filter(({ key }) => !ownKeys.includes(key)) ?? [];
    store.set(featuresAtom, [...features, hostPanels(added)]);
    working(store.set(loadCatalogueAtom));
    cleanUps.push(followHost(store), startEditing(store, client));
    // A question about the page that was left must not be answered on the next one.
    cleanUps.push(store.sub(pathAtom, () => store.get(questionAtom)?.answer(false)));

    // React would otherwise raise these as the host page's own uncaught errors.
    const report = (cause: unknown) => {
      console.error('Acetate:', cause);
      loader.emit('error', { message: 'Part of the editor has failed.', cause });
    };
    const react = createContainedRoot(layer, { onCaughtError: report, onUncaughtError: report });
    cleanUps.push(() => react.unmount());
    flushSync(() =>
      react.render(
        <Provider store={store}>
          <Reads client={client}>
            <App pageKeys={pageKeys} mode={options.mode} />
          </Reads>
          <IdleSignal layer={layer} />
        </Provider>,
      ),
    );
    cleanUps.push(followLink(store));
  } catch (error) {
    unmount();
    throw error;
  }

  return {
    unmount,
    open: (key, props) => store.set(openPanelAtom, key, props),
    async mayClose() {
      if (store.get(unsavedPanelsAtom).length > 0 && !(await store.set(confirmDiscardAtom)))
        return false;
      await store.get(editorAtom).flush();
      if (!store.get(isWorkAtRiskAtom)) return true;
      return store.set(confirmAtom, askToLeave(store.get(isJournaledAtom)));
    },
    intercept(event) {
      if (isFromOverlay(event)) replayInside(event);
      else if (event.type === 'keydown') pageKeys.listener?.(event as KeyboardEvent);
    },
  };
}

/** Nothing that was read in one draft holds in another, so the interface starts anew in each. */
function Reads(props: ComponentProps<typeof DataProvider>) {
  return <DataProvider key={useAtomValue(draftIdAtom)} {...props} />;
}

/** The same client, each of whose calls counts as work and as an attempt, and is refused in plain words. */
function watchCalls(store: Store, client: Client): Client {
  return {
    ...client,
    saveSteps: (steps, how) => client.saveSteps(steps, how).catch(rewordRefusal),
    call(name, input, how) {
      // A write is tried again on the same record, perhaps with other values.
      const isRead = client.describe(name)?.kind === 'read';
      const attempt = JSON.stringify([name, isRead ? input : (input as { id?: string }).id]);
      const reply = client.call(name, input, how).catch(rewordRefusal);
      return working(watchAttempt(store.set, attempt, reply));
    },
  };
}

function rewordRefusal(error: unknown): never {
  if (hasStatus(error, 403)) error.message = withPermissionTitles(error.message);
  throw error;
}

/**
 * A React root that adds nothing to the host's document. React would listen there for
 * `selectionchange` for good, an event that tells nothing about a shadow root.
 */
function createContainedRoot(container: HTMLElement, options: RootOptions): Root {
  Object.defineProperty(container, 'ownerDocument', { value: null, configurable: true });
  const root = createRoot(container, options);
  Reflect.deleteProperty(container, 'ownerDocument');
  return root;
}
