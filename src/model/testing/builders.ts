// Tiny builders, so that a test case fits on a line.
import { indexAssets, newAsset } from '../index.ts';

export const node = (id, children?, parts = {}) => ({
  id,
  settings: { component: 'Box' },
  ...(children && { slotMap: { items: children } }),
  ...parts,
});

const asset = (id, type, subtype, fields) =>
  newAsset({ id, title: id, product_id: 'app', version: 1, type, subtype, ...fields });

export const section = (id, tree = node(`${id}-root`), fields = {}) =>
  asset(id, 'section', 'Component', { tree, ...fields });

export const outlet = (id) => asset(id, 'section', 'Outlet', {});

export const page = (id, section_ids = [], { settings = {}, subtype = 'Lesson', ...fields } = {}) =>
  asset(id, 'page', subtype, { section_ids, extended_data: { settings }, ...fields });

export const assets = (...list) => indexAssets(list);

export const slot = (asset, parent, before = null, name = 'items') => ({
  asset,
  slot: { node: parent, name },
  before,
});

/** A tree in brief: `a(b c(d))`. */
export function outline(tree) {
  const children = Object.values(tree.slotMap ?? {}).flat();
  return children.length > 0 ? `${tree.id}(${children.map(outline).join(' ')})` : tree.id;
}
