import { availabilityOf } from '../../../model/content/availability.ts';
import { type Asset, newAsset, templateChoice } from '../../../model/index.ts';
import type { Tables } from '../../db/tables.ts';

const SET_WHEN_STORED = ['position', 'create_date', 'update_date'] as const;

type Column = Exclude<keyof Tables['assets'], (typeof SET_WHEN_STORED)[number]>;

/** An asset as `assets` and `draft_assets` hold it. Leaving a column out does not compile. */
export function toRow(asset: Asset) {
  const template = templateChoice(asset.settings);
  const { opens, closes } = availabilityOf(asset.public_info);
  return {
    id: asset.id,
    product_id: asset.product_id,
    version: asset.version,
    subtype_id: asset.subtype.id,
    status_id: asset.status_id,
    title: asset.title,
    description: asset.description,
    language: asset.language,
    media_group_ids: asset.media_group_ids,
    section_ids: asset.section_ids,
    theme_id: asset.asset_theme?.id ?? null,
    tree: asset.tree && JSON.stringify(asset.tree),
    extended_data: JSON.stringify(asset.extended_data),
    public_info: JSON.stringify(asset.public_info),
    template_kind: template.kind,
    template_id: template.kind === 'explicit' ? template.id : null,
    available_from: opens,
    available_until: closes,
  } satisfies Record<Column, unknown>;
}

const BLANK = newAsset({ id: '', product_id: '', title: '', type: '', subtype: '' });

export const ASSET_COLUMNS = [...Object.keys(toRow(BLANK)), ...SET_WHEN_STORED];
