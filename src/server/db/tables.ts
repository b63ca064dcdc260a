import type { Generated, Kysely } from 'kysely';
import type { MediaGroup } from '../../api/index.ts';
import type { Asset, JsonObject, Token, TreeNode } from '../../model/index.ts';
import type { AccessTables } from '../admin/access/tables.ts';
import type { CatalogTables } from '../admin/products/tables.ts';
import type { LibraryTables } from '../library/tables.ts';
import type { JsonColumn } from './json-column.ts';

/** The tables as the latest migration leaves them. `position` orders rows by creation. */
export interface Tables extends AccessTables, CatalogTables, LibraryTables {
  apps: {
    id: string;
    position: Generated<number>;
    sur_id: string;
    code: string;
    display_name: string;
    status_id: number;
    config: JsonColumn<JsonObject>;
  };
  media_groups: MediaGroup;
  themes: {
    id: string;
    product_id: string;
    version: Generated<number>;
    name: string;
    type_id: number;
    json_data: JsonColumn<JsonObject & { tokens: Token[] }>;
  };
  theme_types: { id: number; name: string };
  theme_versions: {
    theme_id: string;
    version: number;
    json_data: Tables['themes']['json_data'];
    user_id: string;
    user_name: string;
    create_date: Generated<Date>;
  };
  asset_types: { id: number; name: string; friendly_name: string };
  asset_subtypes: { id: number; type_id: number; name: string };
  asset_statuses: { id: number; name: string; level: number };
  assets: {
    id: string;
    position: Generated<number>;
    product_id: string;
    version: number;
    subtype_id: number;
    status_id: number;
    title: string;
    description: string;
    language: string;
    media_group_ids: string[];
    section_ids: string[];
    theme_id: string | null;
    tree: JsonColumn<TreeNode | null>;
    extended_data: JsonColumn<JsonObject>;
    public_info: JsonColumn<JsonObject>;
    // The next four repeat what the JSON columns say, for queries.
    template_kind: string;
    template_id: string | null;
    available_from: Date | null;
    available_until: Date | null;
    create_date: Generated<Date>;
    update_date: Generated<Date>;
  };
  asset_links: { parent_id: string; child_id: string; kind: 'child' | 'related'; position: number };
  asset_slugs: {
    id: string;
    position: Generated<number>;
    asset_id: string;
    product_id: string;
    slug: string;
  };
  /** What each slug used to be, for redirects. */
  former_slugs: { product_id: string; slug: string; slug_id: string };
  languages: { code: string; name: string };
  asset_versions: {
    asset_id: string;
    version: number;
    affected_fields: string[];
    snapshot: JsonColumn<Asset>;
    user_id: string;
    user_name: string;
    create_date: Generated<Date>;
  };
  comments: {
    id: string;
    position: Generated<number>;
    asset_id: string;
    note: string;
    is_completed: Generated<boolean>;
    pin_section: string | null;
    pin_node: string | null;
    pin_label: string | null;
    user_id: string;
    user_name: string;
    create_date: Generated<Date>;
  };
  presence: {
    user_id: string;
    tab: string;
    user_name: string;
    page: string;
    seen_date: Generated<Date>;
  };
  applied_steps: { id: string; user_id: string; create_date: Generated<Date> };
  user_permissions: { user_id: string; permission: string; create_date: Generated<Date> };
}

/** A connection pool, or a transaction on one. */
export type Db = Kysely<Tables>;
