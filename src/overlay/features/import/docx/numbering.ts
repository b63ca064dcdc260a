// Counts a document's numbered paragraphs as Word does (ECMA-376 part 1, 17.9).
import { numberingOf, writeNumber } from '../../../shared/paste/lists.ts';
import { childOf, type Tag, tagsIn } from '../../../shared/paste/markup.ts';
import type { WrittenMarker } from '../../../shared/paste/word-html.ts';
import { firstOf, isOn, type StyleChains, settingOf } from './properties.ts';

/** Gives a function to call for each paragraph in turn, with its sets of properties and its style's id. */
export function createCounter(numbering: Tag | undefined, chainOf: StyleChains) {
  const index = (name: string, key: string) =>
    new Map(
      tagsIn(numbering)
        .filter((each) => each.name === name)
        .map((each) => [each.attributes[key], each]),
    );
  const lists = index('w:num', 'w:numId');
  const definitions = index('w:abstractNum', 'w:abstractNumId');
  /** Lists that share a definition count on from each other, unless one says where it starts. */
  const counts = new Map<Tag, (number | undefined)[]>();
  const begun = new Set<string>();

  function definitionOf(list: Tag | undefined): Tag | undefined {
    const own = definitions.get(settingOf(list, 'w:abstractNumId'));
    const [style] = chainOf(settingOf(own, 'w:numStyleLink'));
    const linked = lists.get(settingOf(childOf(childOf(style, 'w:pPr'), 'w:numPr'), 'w:numId'));
    return definitions.get(settingOf(linked, 'w:abstractNumId')) ?? own;
  }

  return (sets: (Tag | undefined)[], styleId?: string): WrittenMarker | undefined => {
    const numbers = sets.map((set) => childOf(set, 'w:numPr'));
    const id = firstOf(numbers, 'w:numId')?.attributes['w:val'];
    const list = id === undefined ? undefined : lists.get(id);
    const definition = definitionOf(list);
    if (!definition) return undefined;

    const at = (parent: Tag | undefined, depth: number) =>
      tagsIn(parent).find(({ attributes }) => attributes['w:ilvl'] === String(depth));
    const levelAt = (depth: number) => childOf(at(list, depth), 'w:lvl') ?? at(definition, depth);
    const startAt = (depth: number) =>
      Number(
        settingOf(at(list, depth), 'w:startOverride') ?? settingOf(levelAt(depth), 'w:start') ?? 1,
      );
    const ofStyle = tagsIn(definition).find(
      (each) => styleId && settingOf(each, 'w:pStyle') === styleId,
    );
    const given = firstOf(numbers, 'w:ilvl')?.attributes['w:val'] ?? ofStyle?.attributes['w:ilvl'];
    const depth = Math.min(Math.max(Math.trunc(Number(given)) || 0, 0), 8);
    const level = levelAt(depth);

    const count = counts.get(definition) ?? [];
    counts.set(definition, count);
    if (!begun.has(`${id} ${depth}`) && childOf(at(list, depth), 'w:startOverride'))
      count[depth] = undefined;
    begun.add(`${id} ${depth}`);
    for (let outer = 0; outer < depth; outer++) count[outer] ??= startAt(outer);
    count[depth] = (count[depth] ?? startAt(depth) - 1) + 1;
    for (let inner = depth + 1; inner < count.length; inner++)
      if (settingOf(levelAt(inner), 'w:lvlRestart') !== '0') count[inner] = undefined;

    const format = settingOf(level, 'w:numFmt') ?? 'decimal';
    const text = (settingOf(level, 'w:lvlText') ?? `%${depth + 1}.`).replace(
      /%([1-9])/g,
      (_, place) => {
        const kind = numberingOf(settingOf(levelAt(place - 1), 'w:numFmt'));
        const isDigits = !kind || isOn(childOf(level, 'w:isLgl'));
        return format === 'none' ? '' : writeNumber(isDigits ? '1' : kind, count[place - 1] ?? 1);
      },
    );
    return text.trim() || format === 'bullet' ? { level: depth + 1, text, format } : undefined;
  };
}
