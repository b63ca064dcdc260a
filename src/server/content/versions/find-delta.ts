import { diffArrays } from 'diff';
import type { TextDelta } from '../../../model/json/text-delta.ts';

/** Past this many differing pieces, a search for the ones in common costs more than it saves. */
const MAX_DIFFERENCES = 200;

/** A delta that makes `after` from `before`. It is short when they are JSON that differs in few places. */
export function findDelta(before: string, after: string): TextDelta {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const middleOf = (text: string) => text.slice(head, text.length - tail);
  return [
    [0, head],
    ...findMiddle(middleOf(before), middleOf(after), head),
    [before.length - tail, before.length],
  ];
}

function findMiddle(before: string, after: string, offset: number): TextDelta {
  const pieces = (json: string) => json.split(/(?=\{"id")/);
  const runs = diffArrays(pieces(before), pieces(after), { maxEditLength: MAX_DIFFERENCES });
  if (!runs) return [after];

  const delta: TextDelta = [];
  let place = offset;
  for (const { value, added, removed } of runs) {
    const text = value.join('');
    if (added) delta.push(text);
    else if (!removed) delta.push([place, place + text.length]);
    if (!added) place += text.length;
  }
  return delta;
}
