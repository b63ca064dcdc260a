import { own } from '../json/json.ts';
import {
  type Catalogue,
  type ComponentDefinition,
  definitionOf,
  nameOf,
  type SlotDefinition,
  type SlotRule,
} from './catalogue.ts';
import type { NodeSketch, TreeNode } from './tree.ts';

/** A node's slots: those that its component defines, then any other that it holds. */
export function slotsOf(
  catalogue: Catalogue | undefined,
  node: TreeNode,
): (SlotDefinition & { name: string })[] {
  const defined = definitionOf(catalogue, node)?.slots;
  const names = new Set([...Object.keys(defined ?? {}), ...Object.keys(node.slotMap ?? {})]);
  return [...names].map((name) => ({ title: name, ...own(defined, name), name }));
}

/** What to call a slot: the node's own name, unless the node has several. */
export function nameOfSlot(
  catalogue: Catalogue | undefined,
  node: TreeNode,
  slotName: string,
): string {
  const slots = slotsOf(catalogue, node);
  const title = slots.find(({ name }) => name === slotName)?.title ?? slotName;
  return slots.length > 1 ? `${title} of ${nameOf(catalogue, node)}` : nameOf(catalogue, node);
}

/** Prohibited beats allowed, and an empty allowed list allows all. */
export function slotAccepts(
  { allowed, prohibited }: SlotDefinition,
  { id, category }: Pick<ComponentDefinition, 'id'> & { category?: string },
): boolean {
  const names = (rule: SlotRule | undefined) =>
    Boolean(rule?.components?.includes(id) || (category && rule?.categories?.includes(category)));
  const isRestricted = Boolean(allowed?.components?.length || allowed?.categories?.length);
  return !names(prohibited) && (!isRestricted || names(allowed));
}

/** Why `child` may not stand in that slot of `parent`, if it may not. */
export function findSlotFault(
  catalogue: Catalogue | undefined,
  parent: TreeNode,
  slotName: string,
  child: NodeSketch,
): string | undefined {
  const slot = own(definitionOf(catalogue, parent)?.slots, slotName);
  const component = definitionOf(catalogue, child) ?? { id: child.settings?.component ?? '' };
  if (!slot || slotAccepts(slot, component)) return undefined;
  return `${nameOf(catalogue, child)} does not fit in ${nameOfSlot(catalogue, parent, slotName)}.`;
}
