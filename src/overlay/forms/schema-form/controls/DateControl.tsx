import { type SyntheticEvent, useState } from 'react';
import { TextInput } from '../../../ui/inputs.tsx';
import type { ValueControlProps } from '../types.ts';
import { type Reading, useTypedText } from '../use-typed-text.ts';
import { StringControl, TypingError } from './StringControl.tsx';

const DATE = /^\d{4}-\d\d-\d\d$/;
/** Stands for what a date input shows but reports as blank: half a date, or the 31st of June. */
const NO_DATE = 'no date';

function readDate(text: string): Reading {
  if (text === '') return { value: undefined };
  if (!DATE.test(text)) return { error: 'There is no such date. Check the day, month and year.' };
  return text.startsWith('0') ? { error: 'Type all four digits of the year.' } : { value: text };
}

export default function DateControl(props: ValueControlProps) {
  const { value, readOnly, control } = props;
  const { field, type, error, hasLeft } = useTypedText(props, readDate);
  // Every date is unfinished while it is being typed, so the reason waits until the field is first left.
  const [hasBeenLeft, setBeenLeft] = useState(false);
  if (hasBeenLeft ? !error : hasLeft) setBeenLeft(hasLeft);
  const shownError = hasBeenLeft ? error : undefined;
  // A date input would hide a stored value that is no date.
  if (value !== undefined && value !== null && !DATE.test(String(value)))
    return <StringControl {...props} />;

  // Going from blank to no date and back raises no change, so keys and leaving are heard too.
  function follow({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) {
    const text = input.validity.badInput ? NO_DATE : input.value;
    if (text !== field.value) type(text);
  }

  return (
    <>
      <TextInput
        {...control}
        {...field}
        type="date"
        max="9999-12-31"
        value={field.value === NO_DATE ? '' : field.value}
        aria-invalid={shownError ? true : control['aria-invalid']}
        readOnly={readOnly}
        onChange={follow}
        onKeyUp={follow}
        onBlur={(event) => {
          follow(event);
          field.onBlur();
        }}
      />
      <TypingError error={shownError} control={control} />
    </>
  );
}
