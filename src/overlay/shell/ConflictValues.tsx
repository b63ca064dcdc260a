import { diffWordsWithSpace } from 'diff';
import { useAtomValue, useSetAtom } from 'jotai';
import { Copy } from 'lucide-react';
import { Fragment } from 'react';
import { readable } from '../../model/changes/describe-values.ts';
import type { Edit, Json } from '../../model/index.ts';
import {
  fieldSetBy,
  isEqual,
  isObject,
  isRichText,
  plainTextOf,
  summaryOf,
  walk,
} from '../../model/index.ts';
import { merge } from '../../model/json/merge/merge.ts';
import type { Conflict } from '../engine/conflicts.ts';
import { useStatuses } from '../shared/asset/use-statuses.ts';
import { copyAtom } from '../shared/copy.ts';
import { catalogueAtom } from '../state/catalogue.ts';
import { assetsAtom, pageAtom } from '../state/editing/atoms.ts';
import { nameOfList } from '../state/editing/items.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/feedback.tsx';
import './conflict-values.css';

const MAX_CLASHES = 5;
const MAX_WORD_EDITS = 400;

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

/** One side's words, with those that the other lacks marked. With no other, they can be copied. */
function Side({
  whose,
  words,
  other,
}: {
  whose: 'Mine' | 'Theirs';
  words: string;
  other?: string;
}) {
  const copy = useSetAtom(copyAtom);
  const parts = diffWordsWithSpace(other ?? words, words, { maxEditLength: MAX_WORD_EDITS }) ?? [
    { value: words, added: true, removed: false },
  ];
  const copyButton = other === undefined && (
    <Button icon={Copy} onClick={() => copy('your words', words)}>
      Copy
    </Button>
  );

  return (
    <Notice tone={whose === 'Mine' ? 'info' : 'neutral'} action={copyButton}>
      <strong>{whose}</strong>
      <p className="conflict-words" dir="auto">
        {words.trim() === '' && '(Empty)'}
        {parts.map(({ value, added, removed }, index) => {
          const Mark = added ? 'mark' : Fragment;
          // biome-ignore lint/suspicious/noArrayIndexKey: the runs of one text never change places
          return !removed && <Mark key={index}>{value}</Mark>;
        })}
      </p>
    </Notice>
  );
}

function inWords(value: Json | undefined): string {
  if (value === undefined || value === null) return '(Not Set)';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value !== 'object') return String(value);
  if (isRichText(value)) return plainTextOf(value);

  // A part of rich text: one block, or what is inside one.
  const content = [value].flat();
  if (content.some((node) => isObject(node) && 'type' in node && (node.content ?? node.text)))
    return plainTextOf({ format: 'proseMirror', doc: { type: 'doc', content } });
  return Object.values(value)
    .map(inWords)
    .join(Array.isArray(value) ? '\n' : ' · ');
}
