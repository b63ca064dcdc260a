import { diffWordsWithSpace } from 'diff';
import { useSetAtom } from 'jotai';
import { Copy } from 'lucide-react';
import { Fragment } from 'react';
import {
  isMathAttrs,
  isObject,
  isRichText,
  type Json,
  plainTextOf,
  wordsIn,
} from '../../../model/index.ts';
import { isMediaFile } from '../../../model/media/media.ts';
import { fileInWords } from '../../../model/media/media-rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { copyAtom } from '../copy.ts';
import { useItemTitles } from './use-item-titles.ts';
import './side.css';

const MAX_WORD_EDITS = 400;

/** One side's words, with those that the other lacks marked. With no other, they can be copied. */
export function Side({
  whose,
  where,
  words: own,
  other: rival,
}: {
  whose: 'Mine' | 'Theirs';
  where?: string;
  words: string;
  other?: string;
}) {
  const copy = useSetAtom(copyAtom);
  const [words = '', named] = useItemTitles([own, rival ?? '']);
  const other = rival === undefined ? undefined : named;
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
      <strong>{whose}</strong> <span className="muted">{where}</span>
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

/** A value of a clash, for a person to read. */
export function inWords(value: Json | undefined): string {
  if (value === undefined || value === null) return '(Not Set)';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value !== 'object') return String(value);
  if (isRichText(value)) return plainTextOf(value);
  if (isMediaFile(value)) return fileInWords(value);
  if (isMathAttrs(value)) return wordsIn({ type: 'math', attrs: value });

  // A part of rich text: one block, or what is inside one.
  const content = [value].flat();
  if (
    content.some(
      (node) => isObject(node) && 'type' in node && (node.content ?? node.text ?? node.attrs),
    )
  )
    return plainTextOf({ format: 'proseMirror', doc: { type: 'doc', content } });
  return Object.values(value)
    .map(inWords)
    .join(Array.isArray(value) ? '\n' : ' · ');
}
