import { useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { HostAdapter } from '../../../model/index.ts';
import { FRAME_LINK, type FrameLinkEvent } from '../../host/frame.ts';
import { type NodeRef, nodeAt, selectorOf } from '../../host/marked-nodes.ts';
import { previewedNodeAtom } from '../../shared/previewed-node.ts';
import type { Store } from '../../state/atoms.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { selectedRefAtom } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import { pickNodeAtom, pointerModeAtom } from '../../state/selection.ts';

type FrameWindow = Window & typeof globalThis;

/** Ties the page in a frame to the editor: it shows what the editor shows, and clicks in it select. */
export function useFramedPage() {
  const store = useStore();
  const hasAdapter = useAtomValue(hostAtom).options.host !== undefined;
  const selected = useAtomValue(selectedRefAtom);
  const previewed = useAtomValue(previewedNodeAtom);
  const frame = useRef<HTMLIFrameElement>(null);
  const [adapter, setAdapter] = useState<HostAdapter | null>(null);
  // Null once a browser has refused the page: it then loads an error page of another origin.
  const [loaded, setLoaded] = useState<Document | null>();

  useLayoutEffect(() => {
    const element = frame.current;
    const listening = new AbortController();
    element?.addEventListener(
      FRAME_LINK,
      (event) => setAdapter((event as FrameLinkEvent).detail),
      listening,
    );
    element?.addEventListener('load', () => setLoaded(element.contentDocument), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => (adapter ? mirrorPage(store, adapter) : undefined), [store, adapter]);
  useLayoutEffect(() => (loaded ? takeClicks(store, loaded) : undefined), [store, loaded]);
  useEffect(() => (loaded && selected ? outline(loaded, selected) : undefined), [loaded, selected]);
  useEffect(
    () => (loaded && previewed ? revealOnceDrawn(loaded, previewed) : undefined),
    [loaded, previewed],
  );

  if (loaded === null) return { frame, status: 'forbidden' } as const;
  return { frame, status: hasAdapter ? 'linked' : 'unlinked' } as const;
}

function mirrorPage(store: Store, adapter: HostAdapter): () => void {
  const show = () => adapter.preview(store.get(pageAtom) ?? null);
  // The framed app may not have reached its route yet, and would turn the page down until then.
  let url = adapter.getContext().url;
  const cleanUps = [
    store.sub(pageAtom, show),
    adapter.subscribe(() => {
      const last = url;
      url = adapter.getContext().url;
      if (url !== last) show();
    }),
  ];
  show();
  return () => {
    for (const cleanUp of cleanUps) cleanUp();
  };
}

/** A link takes the whole app along, so that the frame and the panels stay on one page. */
function takeClicks(store: Store, framed: Document): () => void {
  function onClick(event: MouseEvent) {
    const node = store.get(pointerModeAtom) === 'select' && nodeAt(event.target);
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]');
    const { adapter, routes } = store.get(hostAtom);
    if (node) store.set(pickNodeAtom, node);
    else if (link?.origin !== location.origin) return;
    else adapter.navigate(routes.toPath(link.pathname + link.search + link.hash));
    event.preventDefault();
    event.stopPropagation();
  }
  framed.addEventListener('click', onClick, true);
  return () => framed.removeEventListener('click', onClick, true);
}

function revealOnceDrawn(framed: Document, ref: NodeRef): () => void {
  const observer = new MutationObserver(look);
  function look() {
    const element = framed.querySelector(selectorOf(ref));
    if (!element) return;
    observer.disconnect();
    element.scrollIntoView({ block: 'nearest' });
  }
  observer.observe(framed, { childList: true, subtree: true });
  look();
  return () => observer.disconnect();
}

function outline(framed: Document, ref: NodeRef): (() => void) | undefined {
  const view = framed.defaultView as FrameWindow | null;
  if (!view) return undefined;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(`${selectorOf(ref)} { outline: 2px solid #5654d4; outline-offset: -2px }`);
  framed.adoptedStyleSheets = [...framed.adoptedStyleSheets, sheet];
  framed.querySelector(selectorOf(ref))?.scrollIntoView({ block: 'nearest' });
  return () => void sheet.replaceSync('');
}
