import type { TreeNode } from '../components/tree.ts';
import { isObject, type JsonObject } from '../json/json.ts';

export const PAGE_TYPE = 'page';
export const SECTION_TYPE = 'section';

export const ROOT_SUBTYPE = 'Root';
export const LANDING_SUBTYPE = 'Landing';
export const PUBLIC_LANDING_SUBTYPE = 'Public Landing';
export const COMPONENT_SUBTYPE = 'Component';
/** The subtype of the section that marks where a level's inner levels go. */
export const OUTLET_SUBTYPE = 'Outlet';

export const ACTIVE_STATUS = 1;
export const DELETED_STATUS = 5;
export const DEFAULT_LANGUAGE = 'en-US';

/** The keys of the built-in page settings. */
export const TAB_TITLE = 'tab-title';
export const HIDE_FROM_SEARCH = 'hide-from-search';

export interface AssetStatus {
  id: number;
  name: string;
  /** Level 2 is set by the system, never by an editor. */
  level: number;
}

/** A page, a section or a piece of content. */
export interface Asset {
  id: string;
  /** Rises by one with each write. 0 until the server has stored the asset. */
  version: number;
  product_id: string;
  title: string;
  description: string;
  type: { id: number; name: string; friendly_name: string };
  subtype: { id: number; name: string };
  status_id: number;
  language: string;
  media_group_ids: string[];
  parent_id: string | null;
  slugs: { id: string; slug: string }[];
  /** A page's content, in order. Absent in early versions, and where a backend does not tell. */
  child_ids?: string[];
  /** What is related to a page, in order. Absent where `child_ids` is. */
  related_ids?: string[];
  public_info: JsonObject;
  asset_theme: { id: string; name: string } | null;
  /** A page's sections, in order. */
  section_ids: string[];
  /** A section's nodes. An outlet has none. */
  tree: TreeNode | null;
  extended_data: JsonObject;
  /** The read view of `extended_data.settings`. */
  settings: JsonObject;
  /** The read view of `settings.template === true`. */
  is_a_cloneable_template: boolean;
}

/** Assets by id. */
export type Assets = ReadonlyMap<string, Asset>;

export function indexAssets(assets: readonly Asset[]): Assets {
  return new Map(assets.map((asset) => [asset.id, asset]));
}

/** `extended_data` together with the two fields that are views of it. */
export function extendedDataFields(extended_data: JsonObject) {
  const settings = isObject(extended_data.settings) ? extended_data.settings : {};
  return { extended_data, settings, is_a_cloneable_template: settings.template === true };
}

export interface AssetSketch extends Partial<Omit<Asset, 'type' | 'subtype' | 'settings'>> {
  id: string;
  product_id: string;
  title: string;
  type: string;
  subtype: string;
}

/** A whole, Active asset. Its type and subtype are known by name until the server stores it. */
export function newAsset({ type, subtype, extended_data = {}, ...fields }: AssetSketch): Asset {
  return {
    version: 0,
    description: '',
    type: { id: 0, name: type, friendly_name: type },
    subtype: { id: 0, name: subtype },
    status_id: ACTIVE_STATUS,
    language: DEFAULT_LANGUAGE,
    media_group_ids: [],
    parent_id: null,
    slugs: [],
    public_info: {},
    asset_theme: null,
    section_ids: [],
    tree: null,
    ...fields,
    ...extendedDataFields(extended_data),
  };
}

export const isPage = (asset: Asset) => asset.type.name === PAGE_TYPE;
export const isSection = (asset: Asset) => asset.type.name === SECTION_TYPE;
export const isOutlet = (asset: Asset) => isSection(asset) && asset.subtype.name === OUTLET_SUBTYPE;

/** Whether the asset is a landing page, public or not. A template for landing pages is not one. */
export function isLanding(asset: Asset): boolean {
  return (
    isPage(asset) &&
    !asset.is_a_cloneable_template &&
    [LANDING_SUBTYPE, PUBLIC_LANDING_SUBTYPE].includes(asset.subtype.name)
  );
}
