import { useAtomValue } from 'jotai';
import { readable } from '../../model/changes/describe-values.ts';
import type { Edit, Json } from '../../model/index.ts';
import { fieldSetBy, isEqual, summaryOf, walk } from '../../model/index.ts';
import { merge } from '../../model/json/merge/merge.ts';
import type { Conflict } from '../engine/conflicts.ts';
import { useStatuses } from '../shared/asset/use-statuses.ts';
import { inWords, Side } from '../shared/diff/Side.tsx';
import { catalogueAtom } from '../state/catalogue.ts';
import { assetsAtom, pageAtom } from '../state/editing/atoms.ts';
import { nameOfList } from '../state/editing/items.ts';

const MAX_CLASHES = 5;

interface Sides {
  /** Absent where it is gone. */
  theirs?: string;
  own: string;
}

/** Both sides of each clash, in words. Where theirs is gone, only mine, so that it can be copied. */
export function ConflictValues({ edits, answers }: Pick<Conflict, 'edits' | 'answers'>) {
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const page = useAtomValue(pageAtom);
  const status = useStatuses().nameOf;

  /** `over` is the same edit as it would be made now, and so records what the colleague left. */
  function sidesOf(edit: Edit, over: Edit | undefined): Sides[] {
    if (edit.op === 'set' || edit.op === 'set-theme') {
      const field = edit.op === 'set' && edit.path.length === 1 && fieldSetBy(edit);
      const named = (value: Json | undefined) =>
        field ? readable(field, value, { status }) : value;
      if (over?.op !== edit.op) return [{ own: inWords(named(edit.to)) }];
      const { conflicts } = merge(named(edit.from), named(edit.to), named(over.from));
      // Each side as its answer would leave it, so that they differ only where they clash.
      return conflicts.map(({ base, mine, theirs }) => ({
        theirs: inWords(merge(base, theirs, mine, { keep: 'mine' }).value),
        own: inWords(merge(base, mine, theirs, { keep: 'mine' }).value),
      }));
    }
    if (edit.op === 'remove' && over?.op === 'remove' && !isEqual(edit.item, over.item)) {
      const words = [...walk(over.item)].map(summaryOf).filter(Boolean).join(' · ');
      return [{ theirs: words || 'Changed', own: 'Deleted' }];
    }
    if (edit.op === 'move' && over?.op === 'move' && !isEqual(edit.from.slot, over.from.slot)) {
      const [theirs, own] = [over.from, edit.to].map((list) =>
        nameOfList(assets, catalogue, page, list),
      );
      return [{ theirs: `Moved to ${theirs}`, own: `Moved to ${own}` }];
    }
    return [];
  }

  const clashes = edits.flatMap((edit, index) => sidesOf(edit, answers.mine?.[index]));
  return clashes.slice(-MAX_CLASHES).map(({ theirs, own }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the edits of a refused step never change places
    <div key={index} className="stack">
      {theirs !== undefined && <Side whose="Theirs" words={theirs} other={own} />}
      <Side whose="Mine" words={own} other={theirs} />
    </div>
  ));
}
