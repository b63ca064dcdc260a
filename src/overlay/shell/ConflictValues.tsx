import { useAtomValue } from 'jotai';
import type { Token } from '../../model/index.ts';
import {
  addedTo,
  type Edit,
  fieldSetBy,
  isEqual,
  isRichText,
  type Json,
  plainTextOf,
  summaryOf,
  walk,
} from '../../model/index.ts';
import type { Conflict } from '../engine/conflicts.ts';
import { useStatuses } from '../shared/asset/use-statuses.ts';
import { readable } from '../shared/diff/describe-changes.ts';
import { catalogueAtom } from '../state/catalogue.ts';
import { assetsAtom, pageAtom } from '../state/editing/atoms.ts';
import { nameOfList } from '../state/editing/items.ts';
import { Notice } from '../ui/feedback.tsx';
import './conflict-values.css';

const MAX_CLASHES = 5;

/** Both sides of each edit that clashes, in words. Where theirs is gone, only mine, so that it can be copied. */
export default function ConflictValues({ steps, mine }: Pick<Conflict, 'steps' | 'mine'>) {
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const page = useAtomValue(pageAtom);
  const status = useStatuses().nameOf;

  /** `over` is the same edit as it would be made now, and so records what the colleague left. */
  function sidesOf(
    edit: Edit,
    over: Edit | undefined,
  ): { theirs?: string; own: string } | undefined {
    if (edit.op === 'set') {
      const field = edit.path.length === 1 && fieldSetBy(edit);
      const words = (value: Json | undefined) =>
        inWords(field ? readable(field, value, { status }) : value);
      if (over?.op !== 'set') return { own: words(edit.to) };
      return isEqual(edit.from, over.from)
        ? undefined
        : { theirs: words(over.from), own: words(edit.to) };
    }
    if (edit.op === 'set-theme' && over?.op === 'set-theme') {
      return edit.field === 'tokens'
        ? { theirs: tokensSet(edit.from, over.from), own: tokensSet(edit.from, edit.to) }
        : { theirs: inWords(over.from), own: inWords(edit.to) };
    }
    if (edit.op === 'remove' && over?.op === 'remove' && !isEqual(edit.item, over.item)) {
      const words = [...walk(over.item)].map(summaryOf).filter(Boolean).join(' · ');
      return { theirs: words || 'Changed', own: 'Deleted' };
    }
    if (edit.op === 'move' && over?.op === 'move' && !isEqual(edit.from.slot, over.from.slot)) {
      const [theirs, own] = [over.from, edit.to].map((list) =>
        nameOfList(assets, catalogue, page, list),
      );
      return { theirs: `Moved to ${theirs}`, own: `Moved to ${own}` };
    }
    return undefined;
  }

  const clashes = steps
    .flatMap(({ edits }) => edits)
    .flatMap((edit, index) => sidesOf(edit, mine?.[index]) ?? []);
  return clashes.slice(-MAX_CLASHES).map(({ theirs, own }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the edits of a refused step never change places
    <div key={index} className="stack">
      {theirs !== undefined && <Side whose="Theirs" words={theirs} />}
      <Side whose="Mine" words={own} />
    </div>
  ));
}

function Side({ whose, words }: { whose: 'Mine' | 'Theirs'; words: string }) {
  return (
    <Notice tone={whose === 'Mine' ? 'info' : 'neutral'}>
      <strong>{whose}</strong>
      <p className="conflict-words" dir="auto">
        {words.trim() ? words : '(Empty)'}
      </p>
    </Notice>
  );
}

function inWords(value: Json | undefined): string {
  const isWords = typeof value === 'string' || isRichText(value);
  return isWords ? plainTextOf(value) : (JSON.stringify(value) ?? '(Not Set)');
}

/** The tokens that one list has and the other has not, a line each. */
function tokensSet(before: Json, after: Json): string {
  const linesOf = (tokens: Json) =>
    (tokens as Token[]).map(({ tokenName, tokenValue }) => `${tokenName}: ${tokenValue}`);
  return addedTo(linesOf(before), linesOf(after)).join('\n');
}
