import { type KeyboardEvent, type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { flushSync } from 'react-dom';
import { TextArea } from '../../ui/inputs.tsx';
import { fillTemplate, type MathFieldHandle, nextGap } from './palette.ts';

interface LatexFieldProps {
  ref: Ref<MathFieldHandle>;
  latex: string;
  /** The id of the note that says what is wrong, while something is. */
  mistakeId?: string;
  onChange(latex: string): void;
  onDone(): void;
}

export function LatexField({ ref, latex, mistakeId, onChange, onDone }: LatexFieldProps) {
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const field = input.current;
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(field.value.length, field.value.length);
  }, []);

  useImperativeHandle(ref, () => ({
    insert(template) {
      const field = input.current;
      if (!field) return;
      const { value, selectionStart: start, selectionEnd: end } = field;
      const { text, caret } = fillTemplate(template, value.slice(start, end));
      flushSync(() => onChange(value.slice(0, start) + text + value.slice(end)));
      field.focus({ preventScroll: true });
      field.setSelectionRange(start + caret, start + caret);
    },
  }));

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, shiftKey, currentTarget: field } = event;
    if (shiftKey || event.nativeEvent.isComposing) return;
    const gap = key === 'Tab' ? nextGap(field.value, field.selectionEnd) : undefined;
    if (gap === undefined && key !== 'Enter') return;
    event.preventDefault();
    if (gap === undefined) onDone();
    else field.setSelectionRange(gap, gap);
  }

  return (
    <TextArea
      ref={input}
      aria-label="LaTeX"
      aria-invalid={mistakeId ? true : undefined}
      aria-describedby={mistakeId}
      dir="ltr"
      spellCheck={false}
      autoCapitalize="off"
      placeholder="\frac{3}{4} + x^2"
      value={latex}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
