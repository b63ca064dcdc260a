import {
  type Asset,
  type AssetSketch,
  type JsonObject,
  type NodeSketch,
  newAsset,
  withFreshIds,
} from 'acetate-editor/model';

export const APP = 'brightpath';
export const CORE_GROUP = 'brightpath-core';

/** Stands among a page's sections for where the inner levels go. */
export const OUTLET = null;

export interface PageSketch
  extends Partial<
    Pick<
      AssetSketch,
      'type' | 'description' | 'status_id' | 'asset_theme' | 'extended_data' | 'media_group_ids'
    >
  > {
  id: string;
  title: string;
  subtype: string;
  slug?: string;
  settings?: JsonObject;
  /** By title, in order. */
  sections?: Record<string, NodeSketch | typeof OUTLET>;
}

/** An asset followed by its sections. Ids are predictable, so that tests and links can name them. */
export function page({
  slug,
  settings = {},
  sections = {},
  extended_data,
  ...fields
}: PageSketch): Asset[] {
  const parts = Object.entries(sections).map(([title, sketch]) => {
    let count = 0;
    return newAsset({
      id: `${fields.id}-${title.toLowerCase().replaceAll(' ', '-')}`,
      product_id: APP,
      title,
      type: 'section',
      subtype: sketch ? 'Component' : 'Outlet',
      tree: sketch && withFreshIds(sketch, () => `n${++count}`),
    });
  });

  const asset = newAsset({
    type: 'page',
    product_id: APP,
    media_group_ids: [CORE_GROUP],
    slugs: slug ? [{ id: `slug-${slug}`, slug }] : [],
    section_ids: parts.map((part) => part.id),
    extended_data: { ...extended_data, settings },
    ...fields,
  });
  return [asset, ...parts];
}

/** A stored custom scope. */
export const scope = (type: string, name: string, values: JsonObject): JsonObject => ({
  type,
  values: { name, await: true, enabled: true, ...values },
});
