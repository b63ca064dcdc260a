import { useContext, useState } from 'react';
import { useScopeCompletion } from '../../../shared/use-scope-completion.tsx';
import { type ControlProps, refusalIdOf } from '../../../ui/Field.tsx';
import { TextArea, TextInput } from '../../../ui/inputs.tsx';
import { FormContext } from '../form-context.ts';
import { holdToRules } from '../hold-to-rules.ts';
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
  const { bindable, validate } = useContext(FormContext);
  const { field, type, error } = useTypedText(props, (text) =>
    holdToRules(read(text), schema, validate),
  );
  const completion = useScopeCompletion(type);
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

/** Says why the text in a field is not being stored. */
export function TypingError({ error, control }: { error?: string; control: ControlProps }) {
  return error ? (
    <p id={refusalIdOf(control.id)} className="field-error small">
      <span role="alert">{error}</span> <span className="muted">What you typed is not saved.</span>
    </p>
  ) : null;
}
