import { TextArea, TextInput } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';
import { useDraft } from '../use-draft.ts';

export function placeholderFor({ default: fallback }: ValueControlProps['schema']): string {
  return fallback === undefined || fallback === '' ? '(Not Set)' : String(fallback);
}

export function StringControl(props: ValueControlProps) {
  const { schema, value, readOnly, control } = props;
  const draft = useDraft(props, (text) => ({ value: text }));
  // A one-line input would drop the line breaks of a stored value at the first keystroke.
  const hasLines =
    schema.format === 'paragraph' || (typeof value === 'string' && /[\r\n]/.test(value));
  const Input = hasLines ? TextArea : TextInput;
  return <Input {...control} {...draft} readOnly={readOnly} placeholder={placeholderFor(schema)} />;
}
