import type { Json } from '../json/json.ts';

export const isUpdateDate = (key: string) => key.includes('update_date');

/** A value without the keys that change with every save, at any depth. */
export function withoutUpdateDates(value: unknown): Json {
  return JSON.parse(
    JSON.stringify(value ?? null, (key, inner) => (isUpdateDate(key) ? undefined : inner)),
  );
}
