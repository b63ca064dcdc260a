import { useMemo } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { JsonObject, Problem, Schema } from '../../../model/index.ts';

const loadValidator = () => import('../../../model/components/schemas/validate-settings.ts');

/** A value's problems. There are none until the validator has loaded, or without a schema. */
export function useProblems(schema: Schema | undefined, value: JsonObject | undefined): Problem[] {
  const { data: validator } = useSWRImmutable(schema && 'validator', loadValidator);
  return useMemo(
    () => (schema && validator ? validator.validateSettings(schema, value) : []),
    [validator, schema, value],
  );
}
