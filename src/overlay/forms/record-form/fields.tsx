// The fields of a `RecordForm`.
import { type ReactNode, useState } from 'react';
import {
  type FieldPath,
  type FieldValues,
  type UseFormReturn,
  useController,
} from 'react-hook-form';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { SearchInput, Select, Switch, TextArea, TextInput } from '../../ui/inputs.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';

export interface FieldProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  name: FieldPath<Values>;
  label: string;
  help?: ReactNode;
  /** At the end of the label's line. */
  actions?: ReactNode;
  disabled?: boolean;
  /** Hears of the user's changes, for fields that depend on this one. */
  onChange?(): void;
}

export interface FieldOption {
  value: string;
  label: string;
  disabled?: boolean;
}

/** What a control needs of the form, and the props of the `Field` around it. */
function useField<Values extends FieldValues>(props: FieldProps<Values>) {
  const { form, name, label, help, actions, onChange } = props;
  const { field, fieldState, formState } = useController({ control: form.control, name });
  return {
    frame: { label, help, actions, error: fieldState.error?.message },
    ref: field.ref,
    value: field.value,
    /** What is changed during a save would not be part of it. */
    isSaving: formState.isSubmitting,
    change(value: unknown) {
      if (formState.isSubmitting) return;
      field.onChange(value);
      onChange?.();
    },
  };
}

export function TextField<Values extends FieldValues>(
  props: FieldProps<Values> & { multiline?: boolean; type?: 'date' | 'time' },
) {
  const { frame, ref, value, isSaving, change } = useField(props);
  const Input = props.multiline ? TextArea : TextInput;
  return (
    <Field {...frame}>
      {(control) => (
        <Input
          {...control}
          ref={ref}
          {...(props.type && { type: props.type })}
          value={value}
          readOnly={isSaving}
          disabled={props.disabled}
          onChange={(event) => change(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Shows a value of the record that cannot be changed. */
export function FixedField({ label, value }: { label: string; value: string }) {
  return (
    <Field label={label}>{(control) => <TextInput {...control} readOnly value={value} />}</Field>
  );
}

interface SelectFieldProps<Values extends FieldValues> extends FieldProps<Values> {
  /** Undefined until they have loaded. */
  options: FieldOption[] | undefined;
  /** The record's own choice, so that it has its name even when the options lack it. */
  stored?: FieldOption;
  /** The read that gives the options, so that its failure can be shown and tried again. */
  read?: { error: Error | undefined; isLoading: boolean; mutate(): unknown };
}

/** One of a list, or `''` for none. A stored value that is not on offer is kept. */
export function SelectField<Values extends FieldValues>(props: SelectFieldProps<Values>) {
  const { options, stored, read, disabled } = props;
  const { frame, ref, value, change } = useField(props);
  const error = options ? undefined : read?.error;
  const failure = error && `The choices could not be loaded. ${error.message}`;
  const isListed = options?.some((option) => option.value === value);
  const unlisted = stored && stored.value === value ? stored.label : value || 'Choose…';
  const retry = failure && (
    <Button look="quiet" onClick={() => read?.mutate()}>
      Try again
    </Button>
  );

  return (
    <Field {...frame} error={failure ?? frame.error} actions={retry || frame.actions}>
      {(control) => (
        <Select
          {...control}
          ref={ref}
          value={value}
          data-unset={!isListed && !value}
          disabled={disabled}
          onChange={(event) => change(event.target.value)}
        >
          {!isListed && <option value={value}>{read?.isLoading ? 'Loading…' : unlisted}</option>}
          {options?.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

interface CheckListFieldProps<Values extends FieldValues> extends FieldProps<Values> {
  options: FieldOption[];
  empty: string;
  /** For a long list: adds a filter, and buttons to add or remove every option that it shows. */
  isLong?: boolean;
}

/** Any number of a list. Chosen values that are not on offer are kept. */
export function CheckListField<Values extends FieldValues>(props: CheckListFieldProps<Values>) {
  const { label, options, empty, disabled, isLong } = props;
  const { frame, ref, value, change } = useField(props);
  const [filter, setFilter] = useState('');
  const chosen: string[] = value;
  const shown = options.filter((option) => matchesSearch(filter, option.label));
  const all = shown.filter((option) => !option.disabled).map((option) => option.value);
  const which = shown.length < options.length ? `${all.length} shown` : 'all';
  const add = (values: string[]) => change([...new Set([...chosen, ...values])]);
  const remove = (values: string[]) => change(chosen.filter((other) => !values.includes(other)));

  const allOrNone = isLong && (
    <>
      <Button look="quiet" onClick={() => add(all)}>
        Add {which}
      </Button>
      <Button look="quiet" onClick={() => remove(all)}>
        Remove {which}
      </Button>
    </>
  );

  return (
    <Field {...frame} actions={allOrNone || frame.actions}>
      {(control) => (
        <>
          {isLong && (
            <SearchInput
              label={`Filter ${label.toLowerCase()}`}
              value={filter}
              onChange={setFilter}
              // Enter in a filter is not meant to save the form.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          )}
          <fieldset {...control} className="check-list" aria-label={label} disabled={disabled}>
            {shown.map((option, index) => (
              <label key={option.value} className="row">
                <input
                  type="checkbox"
                  ref={index === 0 ? ref : undefined}
                  checked={chosen.includes(option.value)}
                  disabled={option.disabled}
                  onChange={({ target }) => (target.checked ? add : remove)([option.value])}
                />
                <span className="truncate">{option.label}</span>
              </label>
            ))}
            {shown.length === 0 && (
              <p className="muted">{options.length > 0 ? `Nothing matches "${filter}".` : empty}</p>
            )}
          </fieldset>
        </>
      )}
    </Field>
  );
}

export function SwitchField<Values extends FieldValues>(props: FieldProps<Values>) {
  const { frame, ref, value, change } = useField(props);
  return (
    <Field {...frame}>
      {(control) => (
        <Switch
          {...control}
          ref={ref}
          checked={value}
          disabled={props.disabled}
          onChange={() => change(!value)}
        />
      )}
    </Field>
  );
}
