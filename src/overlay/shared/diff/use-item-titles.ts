import { isMediaId } from '../../../model/index.ts';
import { useAssets } from '../../state/editing/use-records.ts';

const WORDS = /[\w-]+/g;

/** The texts, with the title of each uploaded item in place of its id. */
export function useItemTitles(texts: string[]): string[] {
  const ids = texts.flatMap((text) => text.match(WORDS) ?? []).filter(isMediaId);
  const assets = useAssets([...new Set(ids)]);
  const titleOf = (word: string) => (isMediaId(word) && assets.get(word)?.title) || word;
  return ids.length > 0 ? texts.map((text) => text.replace(WORDS, titleOf)) : texts;
}
