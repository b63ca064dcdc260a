import { useContext, useState } from 'react';
import type { Json } from '../../../../model/index.ts';
import { useScopeCompletion } from '../../../shared/use-scope-completion.tsx';
import { TextArea, TextInput } from '../../../ui/inputs.tsx';
import { FormContext } from '../form-context.ts';
import type { ValueControlProps } from '../types.ts';
import { useTypedText } from '../use-typed-text.ts';

/** What a text means as a value, or why it cannot be stored. */
export type Reading = { value: Json | undefined } | { error: string };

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
  const typed = useTypedText(props, (text) => {
    const reading = read(text);
    return 'value' in reading ? reading : undefined;
  });
  const completion = useScopeCompletion((text) => typed.onChange({ target: { value: text } }));
  const { bindable } = useContext(FormContext);
  const reading = read(typed.value);
  const error = 'error' in reading ? reading.error : undefined;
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
        {...typed}
        {...(bindable && completion.field)}
        onFocus={() => {
          setHadLinesOnFocus(hasLines);
          typed.onFocus();
        }}
        onBlur={() => {
          setHadLinesOnFocus(undefined);
          typed.onBlur();
        }}
        aria-invalid={error ? true : control['aria-invalid']}
        readOnly={readOnly}
        placeholder={placeholderFor(schema)}
      />
      {completion.popup}
      <TypingError error={error} />
    </>
  );
}

/** Says why the text in a field is not being stored. */
export function TypingError({ error }: { error: string | undefined }) {
  return error ? (
    <p role="alert" className="field-error small">
      {error}
    </p>
  ) : null;
}
