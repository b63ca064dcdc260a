import type { KeyboardEvent } from 'react';
import { TextInput } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';
import { useTypedText } from '../use-typed-text.ts';
import { parseNumber, takesFractions } from './parse-number.ts';
import { placeholderFor, TypingError } from './StringControl.tsx';

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A text input, since `type=number` reports half-typed text as blank, which would clear the value. */
export default function NumberControl(props: ValueControlProps) {
  const { schema, value, readOnly, control } = props;
  const { minimum = -Infinity, maximum = Infinity, multipleOf: step = 1 } = schema;
  const { field, type, error } = useTypedText(props, (text) => parseNumber(text, schema));

  function stepByArrow(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (!direction || readOnly) return;
    event.preventDefault();
    const shown = parseNumber(field.value, schema);
    const from =
      Number(('value' in shown ? shown.value : undefined) ?? value ?? schema.default) || 0;
    const stepped = Math.round(from / step + direction) * step;
    const next = String(Number(Math.min(Math.max(stepped, minimum), maximum).toPrecision(12)));
    if ('value' in parseNumber(next, schema)) type(next);
  }

  return (
    <>
      <TextInput
        {...control}
        {...field}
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
      <TypingError error={error} control={control} />
    </>
  );
}
