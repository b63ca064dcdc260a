import { useEffect, useRef, useState } from 'react';
import type { MathAttrs } from '../../../model/index.ts';
import { Floating } from '../../ui/Floating.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import './math-popover.css';

const loadForm = () => import('./MathForm.tsx');

export interface MathPopoverProps {
  anchor: Element;
  attrs: MathAttrs;
  display: boolean;
  /** Hears each keystroke, so that closing can lose nothing. */
  onChange(attrs: MathAttrs): void;
  /** Moves it to a line of its own, or back. Absent where there is only one line. */
  onDisplay?(attrs: MathAttrs): void;
  onClose(how: { refocus?: boolean; remove?: boolean }): void;
}

/** An expression's editor, beside the expression. Its keys and clipboard are none of the text's business. */
export function MathPopover({ anchor, ...form }: MathPopoverProps) {
  const { onClose } = form;
  const inside = useRef<HTMLDivElement>(null);
  /** What is typed before a field has loaded. */
  const [early, setEarly] = useState('');

  useEffect(() => {
    if (!inside.current?.matches(':focus-within')) inside.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    function closeIfOutside(event: Event) {
      const path = event.composedPath();
      if (inside.current && !path.includes(inside.current) && !path.includes(anchor)) onClose({});
    }
    addEventListener('pointerdown', closeIfOutside, true);
    return () => removeEventListener('pointerdown', closeIfOutside, true);
  }, [anchor, onClose]);

  return (
    <Floating
      anchor={anchor}
      placement={form.display ? 'bottom' : 'bottom-start'}
      role="dialog"
      aria-label="Maths"
      className="math-popover"
      onPaste={(event) => event.stopPropagation()}
      onKeyDown={(event) => {
        event.stopPropagation();
        const isPlain = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
        if (isPlain && event.target === inside.current) setEarly((typed) => typed + event.key);
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onClose({ refocus: true });
      }}
    >
      <div ref={inside} tabIndex={-1} className="stack">
        <Lazy load={loadForm} props={{ ...form, early }} />
      </div>
    </Floating>
  );
}
