import type { NodeRef } from '../../host/marked-nodes.ts';
import {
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
} from '../../model/index.ts';
import { matchesSearch } from '../../ui/matches-search.ts';

/** One line of the outline: a level, an outlet, a node, or one of a node's several slots. */
export interface Row {
  key: string;
  kind: 'level' | 'outlet' | 'node' | 'slot';
  depth: number;
  level: Level;
  label: string;
  detail?: string;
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

interface Outline {
  page: ComposedPage;
  assets: Assets;
  catalogue: Catalogue | undefined;
  /** The keys of the open nodes. A search opens the way to its matches instead. */
  opened: ReadonlySet<string>;
  search: string;
}

/** The rows in view, level by level. Closed nodes cost nothing, however much they hold. */
export function listRows({ page, assets, catalogue, opened, search }: Outline): Row[] {
  const isSearching = search.trim() !== '';

  function nodeRows(
    node: TreeNode,
    section: string,
    item: Item,
    level: Level,
    depth: number,
    title?: string,
  ): Row[] {
    const ref = { section, node: node.id, owner: page.levels[level] };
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
        nodeRows(child, section, { list, id: child.id }, level, childDepth),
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

  return LEVELS.flatMap((level): Row[] => {
    const owner = assets.get(page.levels[level] ?? '');
    if (!owner) return [];
    const list = { asset: owner.id };

    const sections = owner.section_ids.flatMap((id): Row[] => {
      const section = assets.get(id);
      const item = { list, id };
      if (section?.tree) return nodeRows(section.tree, id, item, level, 1, section.title);
      if (!section || isSearching) return [];
      return [
        {
          key: `${level}/${id}`,
          kind: 'outlet',
          depth: 1,
          level,
          label: 'Outlet',
          detail: 'inner levels go here',
          item,
          holds: [],
        },
      ];
    });
    if (isSearching && sections.length === 0) return [];
    return [
      {
        key: level,
        kind: 'level',
        depth: 0,
        level,
        label: LEVEL_NAMES[level],
        detail: owner.title,
        holds: [list],
      },
      ...sections,
    ];
  });
}
