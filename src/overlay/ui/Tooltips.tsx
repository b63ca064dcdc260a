import { useEffect, useState } from 'react';
import { Floating } from './Floating.tsx';

const DELAY_MS = 450;

/** One tooltip for everything in `root` that has a `data-tooltip`, on hover and on keyboard focus. */
export function Tooltips({ root }: { root: ShadowRoot }) {
  const [anchor, setAnchor] = useState<HTMLElement>();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const hide = () => {
      clearTimeout(timer);
      setAnchor(undefined);
    };
    const show = ({ type, target }: Event) => {
      hide();
      const element = target instanceof Element && target.closest<HTMLElement>('[data-tooltip]');
      if (!element || (type === 'focusin' && !element.matches(':focus-visible'))) return;
      // It would cover what the button has opened.
      if (element.matches('[aria-haspopup][aria-expanded=true]')) return;
      timer = setTimeout(() => setAnchor(element), DELAY_MS);
    };

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerover', 'focusin']) root.addEventListener(type, show, options);
    for (const type of ['pointerout', 'focusout', 'pointerdown', 'keydown'])
      root.addEventListener(type, hide, options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [root]);

  if (!anchor?.isConnected) return null;
  return (
    <Floating anchor={anchor} placement="top" role="tooltip" className="tooltip">
      {anchor.dataset.tooltip}
    </Floating>
  );
}
