import { type Asset, type Assets, type Edit, insertItem, newId } from '../../../model/index.ts';

/** Gives a page an outlet where its inner levels stand already, so that nothing moves on the page. */
export function addOutlet(assets: Assets, page: Asset, innerLevelsComeFirst: boolean): Edit[] {
  const id = newId();
  const before = innerLevelsComeFirst ? (page.section_ids[0] ?? null) : null;
  return [
    { op: 'create', section: { id, product_id: page.product_id, title: 'Outlet', tree: null } },
    insertItem(assets, { asset: page.id, before }, { id }),
  ];
}
