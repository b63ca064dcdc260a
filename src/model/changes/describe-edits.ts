// What happened to several records at once. A node that changed sections is then one move.
import { nameOf } from '../components/catalogue.ts';
import { type TreeNode, walk } from '../components/tree.ts';
import { type Asset, type Assets, isPage, isSection } from '../content/asset.ts';
import { assetsNeededBy, type Edit, themesChangedBy } from '../edits/edit.ts';
import { lastingId, withIds } from '../edits/lasting-ids.ts';
import type { Records } from '../edits/records.ts';
import type { Change, Names } from './change.ts';
import {
  describeChanges,
  describeThemeChanges,
  describeTree,
  firstWordsIn,
} from './describe-changes.ts';

/** What the edits did, given the records on both their sides. Other records may differ too, and are not told. */
export function describeEdits(
  edits: readonly Edit[],
  before: Records,
  after: Records,
  names: Names,
): Change[] {
  const ofThemes = themesChangedBy(edits).flatMap((id) => {
    const [old, now] = [before.themes.get(id), after.themes.get(id)];
    return old && now ? describeThemeChanges(old, now) : [];
  });
  return [
    ...describeAssets(assetsNeededBy(edits), before.assets, after.assets, names),
    ...ofThemes,
  ];
}

/** What happened to the assets with these ids. Name the sections that a page listed or dropped, too. */
export function describeAssets(
  ids: readonly string[],
  before: Assets,
  after: Assets,
  names: Names,
): Change[] {
  const known = (id: string) => after.get(id) ?? before.get(id);
  const titled = { ...names, asset: (id: string) => known(id)?.title ?? names.asset(id) };
  const changes = ids.flatMap((id): Change[] => {
    const [old, now] = [before.get(id), after.get(id)];
    if (old && now) return describeChanges(old, now, titled, (section) => known(section)?.tree);
    // A new section is told by the page that lists it.
    if (!now || isSection(now)) return [];
    const detail = `new ${now.type.friendly_name.toLowerCase()}`;
    return [{ kind: 'added', subject: now.title, detail, asset: id }];
  });
  return withMoves(changes, nodesShown(ids, before, after), nodesShown(ids, after, before), names);
}

type Shown = Map<string, { section: Asset; node: TreeNode }>;

/** The nodes of one side by lasting id, less those of sections that only the other side lists. */
function nodesShown(ids: readonly string[], side: Assets, other: Assets): Shown {
  const among = (assets: Assets) => ids.flatMap((id) => assets.get(id) ?? []);
  const listedIn = (assets: Assets) =>
    new Set(
      among(assets)
        .filter(isPage)
        .flatMap((page) => page.section_ids),
    );
  const [here, there] = [listedIn(side), listedIn(other)];
  return new Map(
    among(side)
      .filter(({ id }) => here.has(id) || !there.has(id))
      .flatMap((section) =>
        [...(section.tree ? walk(section.tree) : [])].map(
          (node) => [lastingId(section.id, node.id), { section, node }] as const,
        ),
      ),
  );
}

/** A node that left one section and came to another is told once, with what else happened to it. */
function withMoves(changes: Change[], old: Shown, now: Shown, { catalogue }: Names): Change[] {
  const told = new Set<string>();
  return changes.flatMap((change): Change[] => {
    if (!change.at || change.kind === 'changed' || change.kind === 'moved') return [change];
    const id = lastingId(change.at.section, change.at.node);
    const [from, to] = [old.get(id), now.get(id)];
    if (!from || !to || from.section.id === to.section.id) return [change];
    if (told.has(id)) return [];
    told.add(id);

    const { section, node } = to;
    const where = section.tree === node ? 'a section of its own' : section.title;
    const move: Change = {
      kind: 'moved',
      subject: nameOf(catalogue, node),
      detail: [firstWordsIn(node), `from ${from.section.title} to ${where}`]
        .filter(Boolean)
        .join(', '),
      asset: section.id,
      at: { section: section.id, node: node.id },
    };
    const was = withIds(from.node, (each) => {
      const lasting = lastingId(from.section.id, each);
      const found = now.get(lasting);
      return found?.section === section ? found.node.id : lasting;
    });
    const inside = describeTree(section.id, was, node, catalogue);
    return [move, ...inside.map((each) => ({ ...each, asset: section.id }))];
  });
}
