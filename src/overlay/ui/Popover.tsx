import type { Placement } from '@floating-ui/react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useState,
} from 'react';
import { Floating } from './Floating.tsx';
import { onEscape } from './move-focus.ts';

/** Spread these on the button that opens a popover. */
export interface TriggerProps {
  'aria-haspopup': 'dialog' | 'menu';
  'aria-expanded': boolean;
  onClick(event: MouseEvent<HTMLElement>): void;
}

interface PopoverProps {
  label: string;
  role?: 'dialog' | 'menu';
  placement?: Placement;
  trigger(props: TriggerProps): ReactNode;
  onKeyDown?(event: KeyboardEvent<HTMLElement>): void;
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button and what it opens. Escape, a press elsewhere or tabbing away closes it. */
export function Popover({
  label,
  role = 'dialog',
  placement,
  trigger,
  onKeyDown,
  children,
}: PopoverProps) {
  const id = useId();
  const [anchor, setAnchor] = useState<HTMLElement>();

  function close() {
    anchor?.focus();
    setAnchor(undefined);
  }

  useEffect(() => {
    const popup = anchor && (anchor.getRootNode() as ShadowRoot).getElementById(id);
    if (!anchor || !popup) return;
    (popup.querySelector<HTMLElement>('[role^=menuitem], input') ?? popup).focus({
      preventScroll: true,
    });

    const closeIfOutside = (event: Event) => {
      const path = event.composedPath();
      if (!path.includes(popup) && !path.includes(anchor)) setAnchor(undefined);
    };
    const open = new AbortController();
    const options = { capture: true, signal: open.signal };
    addEventListener('pointerdown', closeIfOutside, options);
    anchor.getRootNode().addEventListener('focusin', closeIfOutside, options);
    return () => open.abort();
  }, [anchor, id]);

  return (
    <>
      {trigger({
        'aria-haspopup': role,
        'aria-expanded': anchor !== undefined,
        onClick: (event) => setAnchor(anchor ? undefined : event.currentTarget),
      })}
      {anchor && (
        <Floating
          id={id}
          anchor={anchor}
          placement={placement}
          role={role}
          aria-label={label}
          className={role === 'menu' ? 'menu' : undefined}
          tabIndex={-1}
          onKeyDown={(event) => {
            onEscape(close)(event);
            onKeyDown?.(event);
          }}
        >
          {typeof children === 'function' ? children(close) : children}
        </Floating>
      )}
    </>
  );
}
