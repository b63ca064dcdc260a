import { atom } from 'jotai';
import type { JsonObject } from '../../../model/index.ts';
import type { PanelApi } from '../../host/contract.ts';
import type { Store } from '../../state/atoms.ts';
import { commitAtom, pageAtom } from '../../state/editing/atoms.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { closePanelAtom, openPanelAtom } from '../../state/panels.ts';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';

const viewAtom = atom((get) => {
  const subject = get(subjectAtom);
  return {
    page: get(pageAtom),
    selection: subject && { section: subject.section.id, node: subject.node },
  };
});

interface OpenHostPanel {
  key: string;
  props: JsonObject;
  mayEdit(): boolean;
  /** Ends the subscriptions that the host has left running. */
  signal: AbortSignal;
}

export function createPanelApi(
  store: Store,
  { key, props, mayEdit, signal }: OpenHostPanel,
): PanelApi {
  return {
    props,
    getPage: () => store.get(viewAtom).page,
    getSelection: () => store.get(viewAtom).selection,
    subscribe(listener) {
      const unsubscribe = store.sub(viewAtom, () => {
        try {
          listener();
        } catch (cause) {
          store.set(reportErrorAtom, "One of the app's own panels has failed.", cause);
        }
      });
      signal.addEventListener('abort', unsubscribe);
      return unsubscribe;
    },
    commit(label, build) {
      if (mayEdit()) return store.set(commitAtom, label, build);
      const message = 'You may not edit this page.';
      store.set(toastAtom, { tone: 'danger', title: 'Not changed', message, attempt: 'edit' });
      return false;
    },
    notify: (message) => store.set(toastAtom, { tone: 'info', message }),
    open: (other, otherProps) => store.set(openPanelAtom, other, otherProps),
    close: () => store.set(closePanelAtom, key),
  };
}
