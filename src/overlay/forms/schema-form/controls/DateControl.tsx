import { TextInput } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';
import { useTypedText } from '../use-typed-text.ts';
import { StringControl } from './StringControl.tsx';

const DATE = /^\d{4}-\d\d-\d\d$/;

export default function DateControl(props: ValueControlProps) {
  const { value, readOnly, control, onChange } = props;
  const typed = useTypedText(props, (text) => (DATE.test(text) ? { value: text } : undefined));
  // A date input would hide a stored value that is no date.
  if (value !== undefined && value !== null && !DATE.test(String(value)))
    return <StringControl {...props} />;

  return (
    <TextInput
      {...control}
      {...typed}
      type="date"
      max="9999-12-31"
      readOnly={readOnly}
      onBlur={({ target }) => {
        // A half-typed date reads as blank too, but must not clear the stored one.
        const isEmptied = target.value === '' && !target.validity.badInput;
        if (isEmptied && value) onChange({ from: value, to: undefined });
        typed.onBlur();
      }}
    />
  );
}
