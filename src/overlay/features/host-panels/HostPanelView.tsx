import { useAtomValue, useStore } from 'jotai';
import { useContext, useEffect, useRef, useState } from 'react';
import type { JsonObject } from '../../../model/index.ts';
import { hostAtom } from '../../state/host.ts';
import { PanelKeyContext } from '../../state/panel-key.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { createPanelApi } from './panel-api.ts';
import './host-panel.css';

/** Lends the host an element. What its `mount` throws is shown in the panel, with a retry. */
export default function HostPanelView(given: JsonObject) {
  const store = useStore();
  const key = useContext(PanelKeyContext);
  const panel = useAtomValue(hostAtom).options.panels?.find((other) => other.key === key);
  const frame = useRef<HTMLDivElement>(null);
  // The dock mounts a panel anew when its props change.
  const [props] = useState(given);
  const isPermitted = useRef(false);
  isPermitted.current = useAllowance()('saveEdits').permitted;

  useEffect(() => {
    if (!frame.current || !panel) return;
    const element = frame.current.appendChild(document.createElement('div'));
    const open = new AbortController();
    const mayEdit = () => isPermitted.current;
    const api = createPanelApi(store, { key, props, mayEdit, signal: open.signal });

    /** A fault in the host's clean-up must not take the dock with it. */
    function close(cleanUp?: unknown) {
      open.abort();
      try {
        if (typeof cleanUp === 'function') cleanUp();
      } catch (cause) {
        store
          .get(hostAtom)
          .emit('error', { message: `${panel?.title} could not clean up.`, cause });
      }
      element.remove();
    }

    try {
      const cleanUp = panel.mount(element, api);
      return () => close(cleanUp);
    } catch (error) {
      close();
      throw error;
    }
  }, [store, key, panel, props]);

  return (
    <PanelBody>
      <div ref={frame} className="host-panel" />
    </PanelBody>
  );
}
