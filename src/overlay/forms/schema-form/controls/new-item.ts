import { branchesOf, seedOf } from '../../../../model/components/schemas/branches.ts';
import { typeOf } from '../../../../model/components/schemas/resolve.ts';
import { choicesOf, type Json, own, type Schema } from '../../../../model/index.ts';
import { hasBranches } from '../lay-out.ts';

/** What an array's new item starts as: its default, else the least that has its type. */
export function newItem(schema: Schema, root: Schema): Json {
  if (schema.default !== undefined) return schema.default;
  const [choice] = choicesOf(schema) ?? [];
  if (choice) return choice.value;
  const [branch] = branchesOf(schema, root);
  if (branch && hasBranches(schema)) return newItem(branch, root);

  const number = schema.minimum ?? Math.min(0, schema.maximum ?? 0);
  const blanks: Record<string, Json> = {
    string: '',
    number,
    integer: number,
    boolean: false,
    array: [],
    object: {},
  };
  return seedOf(schema, root) ?? own(blanks, typeOf(schema) ?? '') ?? null;
}
