import { useAtomValue } from 'jotai';
import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Asset, type JsonObject, pathOf, reuse } from '../../../model/index.ts';
import { type Box, boxOf, selectorOf } from '../../host/marked-nodes.ts';
import { watchLayout } from '../../host/watch-layout.ts';
import { restingPageAtom } from '../../state/editing/atoms.ts';
import { HiddenFrames } from './HiddenFrames.tsx';
import { nodesNaming } from './nodes-naming.ts';

/** A host marks no list's items, so they are known by where they lead, or else by their titles. */
export default function HiddenItemMark({ asset, scopes }: { asset: Asset; scopes: JsonObject }) {
  const sections = useAtomValue(restingPageAtom)?.sections ?? [];
  const within = nodesNaming(asset, scopes, sections).map(selectorOf).join();
  const [boxes, setBoxes] = useState<Box[]>([]);
  const { title } = asset;
  const link = `[data-section-id] a[href$="${CSS.escape(pathOf(asset))}"]`;

  useLayoutEffect(() => {
    const find = () => [
      ...document.querySelectorAll(link),
      ...[...(within ? document.querySelectorAll(within) : [])]
        .filter((list) => !list.closest(link) && !list.querySelector(link))
        .flatMap((list) => elementsSaying(title, list)),
    ];
    let items = find();
    const measure = () => items.flatMap((item) => boxOf(item) ?? []);
    let last = measure();
    setBoxes(last);
    return watchLayout((isRedrawn) => {
      if (isRedrawn) items = find();
      const next = reuse(last, measure());
      if (next !== last) flushSync(() => setBoxes(next));
      last = next;
    });
  }, [link, within, title]);

  return <HiddenFrames asset={asset} boxes={boxes} isBrief />;
}

/** The innermost elements that hold these words and no others. */
function elementsSaying(words: string, element: Element): Element[] {
  const text = element.textContent ?? '';
  if (!text.includes(words)) return [];
  const inner = [...element.children].flatMap((child) => elementsSaying(words, child));
  return inner.length === 0 && text.trim() === words ? [element] : inner;
}
