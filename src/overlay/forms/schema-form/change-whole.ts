import { isObject, type Json, own, type Path } from '../../../model/index.ts';
import type { Entry, FormChange, ValueChange } from './types.ts';

/**
 * A change inside a value as a change of all of it, since no edit reaches into an array. `from` holds
 * what the inner field was showing, so a colleague's change to that field is still noticed, and one
 * beside it is kept. `shown` is what stands in for a value that is not there, such as its default.
 */
export function changeWhole(
  { path, value }: Pick<Entry, 'path' | 'value'>,
  change: FormChange,
  shown = value,
): ValueChange {
  const inner = change.path.slice(path.length);
  return {
    from: shown === value ? withValue(value, inner, change.from) : value,
    to: withValue(shown, inner, change.to),
    typing: change.typing,
  };
}

function withValue(
  holder: Json | undefined,
  [key, ...rest]: Path,
  value: Json | undefined,
): Json | undefined {
  if (key === undefined) return value;
  if (Array.isArray(holder))
    return holder.map((item, index) =>
      String(index) === key ? (withValue(item, rest, value) ?? null) : item,
    );
  if (!isObject(holder)) return value === undefined ? holder : withValue({}, [key, ...rest], value);

  const next = withValue(own(holder, key), rest, value);
  const { [key]: _cleared, ...others } = holder;
  return next === undefined ? others : { ...holder, [key]: next };
}
