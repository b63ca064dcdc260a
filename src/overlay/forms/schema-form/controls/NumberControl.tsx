import type { KeyboardEvent } from 'react';
import { TextInput } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';
import { useTypedText } from '../use-typed-text.ts';
import { parseNumber, takesFractions } from './parse-number.ts';
import { placeholderFor, TypingError } from './StringControl.tsx';

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A text input, since `type=number` reports half-typed text as blank, which would clear the value. */
export function NumberControl(props: ValueControlProps) {
  const { schema, value, readOnly, control } = props;
  const { minimum = -Infinity, maximum = Infinity, multipleOf: step = 1 } = schema;
  const typed = useTypedText(props, (text) => {
    const parsed = parseNumber(text, schema);
    return 'value' in parsed ? parsed : undefined;
  });
  const parsed = parseNumber(typed.value, schema);
  // A stored value is shown as it is, even one that could not have been typed here.
  const error = 'error' in parsed && typed.value !== String(value) ? parsed.error : undefined;

  function stepByArrow(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (!direction || readOnly) return;
    event.preventDefault();
    const from =
      Number(('value' in parsed ? parsed.value : undefined) ?? value ?? schema.default) || 0;
    const next = Math.min(Math.max(from + direction * step, minimum), maximum);
    typed.onChange({ target: { value: String(Number(next.toPrecision(12))) } });
  }

  return (
    <>
      <TextInput
        {...control}
        {...typed}
        role="spinbutton"
        inputMode={takesFractions(schema) ? 'decimal' : 'numeric'}
        aria-valuemin={schema.minimum}
        aria-valuemax={schema.maximum}
        aria-valuenow={typeof value === 'number' ? value : undefined}
        aria-invalid={error ? true : control['aria-invalid']}
        readOnly={readOnly}
        placeholder={placeholderFor(schema)}
        onKeyDown={stepByArrow}
      />
      <TypingError error={error} />
    </>
  );
}
