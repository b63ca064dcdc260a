import {
  type Asset,
  type Assets,
  type Catalogue,
  type ComposedPage,
  childrenOf,
  type Item,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  type List,
  labelOf,
  nameOf,
  plainTextOf,
  slotsOf,
  summaryOf,
  type TreeNode,
} from '../../../model/index.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import { matchesSearch } from '../../ui/matches-search.ts';

/** One line of the outline: a level, an outlet, a node, or one of a node's several slots. */
export interface Row {
  key: string;
  kind: 'level' | 'outlet' | 'node' | 'slot';
  depth: number;
  level: Level;
  label: string;
  detail?: string;
  /** The id of the level's page or of the section, on the row that stands for it. */
  asset?: string;
  /** What the row is as an entry of a list, if it can be moved. */
  item?: Item;
  /** The lists that dropping into the row could mean. */
  holds: List[];
  node?: TreeNode;
  ref?: NodeRef;
  /** Undefined when there is nothing to open. */
  isOpen?: boolean;
}

export const keyOf = ({ section, node }: NodeRef) => `${section}/${node}`;

interface View {
  catalogue: Catalogue | undefined;
  /** The keys of the open nodes. A search opens the way to its matches instead. */
  opened: ReadonlySet<string>;
  search: string;
}

/** Where a section stands on the page. */
interface Listing {
  section: string;
  level: Level;
  owner: string;
}

/**
 * Gives a function that lists a page's rows, level by level. Closed nodes cost nothing, however much
 * they hold, and neither does a section that is the same as last time.
 */
export function createRowLister({ catalogue, opened, search }: View) {
  const isSearching = search.trim() !== '';
  const listed = new WeakMap<Asset, Listing & { rows: Row[] }>();

  function nodeRows(
    node: TreeNode,
    listing: Listing,
    item: Item,
    depth: number,
    title?: string,
  ): Row[] {
    const { section, level, owner } = listing;
    const ref = { section, node: node.id, owner };
    const name = nameOf(catalogue, node);
    const slots = slotsOf(catalogue, node).map((slot) => ({
      ...slot,
      list: { asset: section, slot: { node: node.id, name: slot.name } },
    }));
    const isOpen = isSearching || opened.has(keyOf(ref));
    const key = `${level}/${keyOf(ref)}`;

    const inner = (isOpen ? slots : []).flatMap(({ name: slot, title: label, list }): Row[] => {
      const childDepth = depth + (slots.length > 1 ? 2 : 1);
      const children = (node.slotMap?.[slot] ?? []).flatMap((child) =>
        nodeRows(child, listing, { list, id: child.id }, childDepth),
      );
      if (slots.length === 1 || (isSearching && children.length === 0)) return children;
      return [
        { key: `${key}/${slot}`, kind: 'slot', depth: depth + 1, level, label, holds: [list] },
        ...children,
      ];
    });

    if (
      isSearching &&
      inner.length === 0 &&
      !matchesSearch(search, title, name, ...Object.values(node.text ?? {}).map(plainTextOf))
    ) {
      return [];
    }
    const label = labelOf(node) ?? title ?? name;
    const canOpen = isSearching
      ? inner.length > 0
      : slots.length > 1 || childrenOf(node).length > 0;
    const detail = label === name ? summaryOf(node) : name;
    const holds = slots.map(({ list }) => list);
    return [
      {
        key,
        kind: 'node',
        depth,
        level,
        label,
        detail,
        item,
        holds,
        node,
        ref,
        isOpen: canOpen ? isOpen : undefined,
      },
      ...inner,
    ];
  }

  function sectionRows({ tree, title }: Asset, listing: Listing): Row[] {
    const { section: id, level, owner } = listing;
    const item = { list: { asset: owner }, id };
    if (tree) {
      const [first, ...inner] = nodeRows(tree, listing, item, 1, title);
      return first ? [{ ...first, asset: id }, ...inner] : [];
    }
    if (isSearching) return [];
    const detail = 'inner levels go here';
    const key = `${level}/${id}`;
    return [{ key, kind: 'outlet', depth: 1, level, label: 'Outlet', detail, item, holds: [] }];
  }

  function recallSectionRows(section: Asset | undefined, level: Level, owner: string): Row[] {
    if (!section) return [];
    const known = listed.get(section);
    if (known?.level === level && known.owner === owner) return known.rows;
    const listing = { section: section.id, level, owner };
    const rows = sectionRows(section, listing);
    listed.set(section, { ...listing, rows });
    return rows;
  }

  function levelRows(level: Level, owner: Asset | undefined, assets: Assets): Row[] {
    if (!owner) return [];
    const rows = owner.section_ids.flatMap((id) =>
      recallSectionRows(assets.get(id), level, owner.id),
    );
    if (isSearching && rows.length === 0) return [];
    const label = LEVEL_NAMES[level];
    const holds = [{ asset: owner.id }];
    return [
      {
        key: level,
        kind: 'level',
        depth: 0,
        level,
        label,
        detail: owner.title,
        asset: owner.id,
        holds,
      },
      ...rows,
    ];
  }

  return ({ levels }: ComposedPage, assets: Assets): Row[] =>
    LEVELS.flatMap((level) => levelRows(level, assets.get(levels[level] ?? ''), assets));
}
