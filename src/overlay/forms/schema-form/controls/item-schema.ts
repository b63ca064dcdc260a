import type { Schema } from '../../../../model/index.ts';

/** The schema of an array's item at an index, or undefined where the array describes none. */
export function itemSchemaAt(
  { items = {}, additionalItems }: Schema,
  index: number,
): Schema | undefined {
  if (!Array.isArray(items)) return items;
  return items[index] ?? (typeof additionalItems === 'object' ? additionalItems : undefined);
}
