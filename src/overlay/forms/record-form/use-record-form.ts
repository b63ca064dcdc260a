import { useEffect } from 'react';
import {
  type DefaultValues,
  type FieldErrors,
  type FieldPath,
  type FieldValues,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type { Problem } from '../../../model/index.ts';

/**
 * The state of a `RecordForm`. `initial` is read once, so no refetch writes into a field. `check` runs
 * on saving, and then at each change; a problem shows at the field that its path starts with.
 */
export function useRecordForm<Values extends FieldValues>(
  initial: Values,
  check: (values: Values) => Problem[] = () => [],
): UseFormReturn<Values> {
  return useForm<Values>({
    defaultValues: initial as DefaultValues<Values>,
    resolver(values) {
      const errors = check(values).map(({ path, message }) => [path[0], { type: 'rule', message }]);
      if (errors.length === 0) return { values, errors: {} };
      return { values: {}, errors: Object.fromEntries(errors) as FieldErrors<Values> };
    },
  });
}

/** For a form that takes the place of the button that opened it: the focus goes to this field. */
export function useFocusField<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  name: FieldPath<Values>,
) {
  useEffect(() => form.setFocus(name), [form, name]);
}
