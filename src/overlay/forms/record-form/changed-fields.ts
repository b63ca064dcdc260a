import { isEqual } from '../../../model/index.ts';

/** The fields of `after` that differ from `before`. Sending only these keeps a colleague's work. */
export function changedFields<Values extends object>(
  before: Values,
  after: Values,
): Partial<Values> {
  const entries = Object.entries(after);
  return Object.fromEntries(
    entries.filter(([name, value]) => !isEqual(value, before[name as keyof Values])),
  ) as Partial<Values>;
}
