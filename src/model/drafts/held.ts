import type { Choice, MergeConflict } from '../json/merge/merge.ts';
import { isTextNode } from '../json/merge/sequences.ts';
import { type ContentRecord, mergeRecords } from './merge-records.ts';

/** A record as a draft holds it. The draft's changes to it are what lies between `base` and `head`. */
export interface Held<Kind extends ContentRecord = ContentRecord> {
  /** The live record, as the draft last met it. One that is new in the draft, as it was made. */
  base: Kind;
  /** What the draft shows, and would publish. Where it clashes with live work, it has its own words. */
  head: Kind;
  /** Present while there are conflicts. */
  clash?: {
    /** `base`, except that it still has what both sides started from wherever they clash. */
    ancestor: Kind;
    /** The keys of the conflicts that have been decided. */
    settled: string[];
  };
}

/** Tells one conflict of a record from its others. If live changes that place again, it is a new one. */
export const keyOf = ({ path, theirs }: MergeConflict) => JSON.stringify([path, theirs]);

/** Where the draft and live have changed the same thing, and nobody has chosen yet. */
export function conflictsOf({ base, head, clash }: Held): MergeConflict[] {
  if (!clash) return [];
  const { conflicts } = mergeRecords(clash.ancestor, head, base);
  return conflicts.filter((conflict) => !clash.settled.includes(keyOf(conflict)));
}

/** With another head. That ends any conflict in which the draft now says what live does. */
export function withHead<Kind extends Held>(held: Kind, head: Kind['head']): Kind {
  const changed = { ...held, head };
  return conflictsOf(changed).length > 0 ? changed : { ...changed, clash: undefined };
}

/** Brings what has happened live into the draft. */
export function catchUp<Kind extends Held>(held: Kind, live: Kind['head']): Kind {
  const { ancestor = held.base, settled = [] } = held.clash ?? {};
  const { record: head, conflicts } = mergeRecords(ancestor, held.head, live);
  if (conflicts.length === 0) return { ...held, base: live, head, clash: undefined };
  // What the head has just gained is all of live's work that does not clash.
  const clash = { ancestor: mergeRecords(held.head, head, ancestor).record, settled };
  return withHead({ ...held, base: live, clash }, head);
}

/** Decides the conflict that has this key. */
export function settle<Kind extends Held>(held: Kind, key: string, choice: Choice): Kind {
  const { base, head, clash } = held;
  if (!clash) return held;
  const choose = (conflict: MergeConflict) => (keyOf(conflict) === key ? choice : 'mine');
  const chosen = choice === 'mine' ? head : mergeRecords(clash.ancestor, head, base, choose).record;
  return withHead({ ...held, clash: { ...clash, settled: [...clash.settled, key] } }, chosen);
}

/** Both can be kept of prose. Of two dates, addresses or options, that would make neither. */
export function choicesFor({ path, mine, theirs }: MergeConflict): Choice[] {
  const isTextField = path.includes('text') || path[0] === 'title' || path[0] === 'description';
  const isProse = (value: unknown) =>
    Array.isArray(value) ? value.some(isTextNode) : typeof value === 'string';
  const hasSpaces = path[0] === 'tree' && /\S\s+\S/.test(`${mine}${theirs}`);
  const mayKeepBoth = isProse(mine) && isProse(theirs) && (isTextField || hasSpaces);
  return mayKeepBoth ? ['mine', 'theirs', 'both'] : ['mine', 'theirs'];
}
