import { useContext, useState } from 'react';
import { describeFault } from '../../../../model/components/schemas/describe-fault.ts';
import { boundPaths, type Schema } from '../../../../model/index.ts';
import { useScopeCompletion } from '../../../shared/use-scope-completion.tsx';
import { type ControlProps, refusalIdOf } from '../../../ui/Field.tsx';
import { TextArea, TextInput } from '../../../ui/inputs.tsx';
import { FormContext } from '../form-context.ts';
import type { ValueControlProps } from '../types.ts';
import { type Reading, useTypedText } from '../use-typed-text.ts';

interface StringControlProps extends ValueControlProps {
  /** By default, any text is its own value. */
  read?(text: string): Reading;
}

export function placeholderFor({ default: fallback }: ValueControlProps['schema']): string {
  return fallback === undefined || fallback === '' ? '(Not Set)' : String(fallback);
}

/** All plain text is typed here. */
export function StringControl({
  read = (text) => ({ value: text }),
  ...props
}: StringControlProps) {
  const { schema, value, readOnly, control } = props;
  const { field, type, error } = useTypedText(props, (text) => holdToPattern(read(text), schema));
  const completion = useScopeCompletion(type);
  const { bindable } = useContext(FormContext);
  // A one-line input would drop the line breaks of a stored value at the first keystroke.
  const hasBreaks = typeof value === 'string' && /[\r\n]/.test(value);
  // For anything less, a focused field stays the element that it is, since another would not have the focus.
  const [hadLinesOnFocus, setHadLinesOnFocus] = useState<boolean>();
  const hasLines = hasBreaks || (hadLinesOnFocus ?? schema.format === 'paragraph');
  const Input = hasLines ? TextArea : TextInput;

  return (
    <>
      <Input
        {...control}
        {...field}
        {...(bindable && completion.field)}
        onFocus={() => {
          setHadLinesOnFocus(hasLines);
          field.onFocus();
        }}
        onBlur={() => {
          setHadLinesOnFocus(undefined);
          field.onBlur();
        }}
        aria-invalid={error ? true : control['aria-invalid']}
        readOnly={readOnly}
        placeholder={placeholderFor(schema)}
      />
      {completion.popup}
      <TypingError error={error} control={control} />
    </>
  );
}

/** Emptying a field whose pattern wants something clears it. A binding cannot be judged yet. */
function holdToPattern(reading: Reading, schema: Schema): Reading {
  const text = 'value' in reading ? reading.value : undefined;
  if (!schema.pattern || typeof text !== 'string' || boundPaths(text).length > 0) return reading;
  if (new RegExp(schema.pattern, 'u').test(text)) return reading;
  return text === '' ? { value: undefined } : { error: describeFault('pattern', schema) };
}

/** Says why the text in a field is not being stored. */
export function TypingError({ error, control }: { error?: string; control: ControlProps }) {
  return error ? (
    <p id={refusalIdOf(control.id)} className="field-error small">
      <span role="alert">{error}</span> <span className="muted">What you typed is not saved.</span>
    </p>
  ) : null;
}
