import type { Placement } from '@floating-ui/react';
import { type ComponentProps, useLayoutEffect, useRef } from 'react';
import { loadChunk } from '../load-chunk.ts';
import './floating.css';

interface FloatingProps extends ComponentProps<'div'> {
  anchor: Element;
  placement?: Placement;
}

/** Stands beside its anchor in the top layer. It is rendered in place, so Tab stays in order. */
export function Floating({
  anchor,
  placement = 'bottom-start',
  className = '',
  ...props
}: FloatingProps) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    element.showPopover();
    // Positioning is a chunk of its own. Should it fail to load, the middle of the window will do.
    const following = loadChunk(() => import('./keep-beside.ts')).then(
      ({ keepBeside }) => keepBeside(anchor, element, placement),
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  }, [anchor, placement]);

  return <div ref={ref} popover="manual" className={`floating ${className}`} {...props} />;
}
