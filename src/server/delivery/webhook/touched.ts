// What a commit notes for the webhook. It takes no query, and the pages are worked out when it is sent.

import { slugsOf } from '../../../model/content/slug-rules.ts';
import {
  ACTIVE_STATUS,
  type Asset,
  type AssetField,
  addedTo,
  isLanding,
  isSection,
  ROOT_SUBTYPE,
} from '../../../model/index.ts';
import { pathOfSlug } from '../../../model/pages/route-paths.ts';
import type { AssetChange, Changes } from '../../content/commit/changes.ts';
import { pathsOf } from './paths-of.ts';

/** Each list but `paths` holds ids. */
export interface Touched {
  /** Assets that may be drawn differently. */
  drawn?: string[];
  /** Assets that may show differently in a scope's data. */
  listed?: string[];
  /** Assets that pupils may have gained or lost. */
  toggled?: string[];
  /** Assets that have gained or lost a parent. */
  relinked?: string[];
  themes?: string[];
  /** Slugs that have changed or gone, and so their redirects. */
  slugs?: string[];
  /** Paths that may now lead elsewhere, or nowhere. */
  paths?: string[];
  /** The media groups that the assets were in, which tell of other apps that showed them. */
  groups?: string[];
  apps?: string[];
  /** Apps in which any page may have changed. */
  wholeApps?: string[];
}

const UNLISTED: AssetField[] = ['section_ids', 'asset_theme', 'related_ids'];
const DECIDING: AssetField[] = ['status_id', 'public_info', 'media_group_ids'];

/** Empty if nothing that pupils get can have changed. */
export function touchedBy({ assets, themes }: Changes): Touched {
  const restyled = themes.filter(({ fields, isNew }) => !isNew && fields.includes('tokens'));
  return joinTouched([
    ...assets.map(touchedByAsset),
    ...restyled.map(({ after }) => ({ themes: [after.id] })),
  ]);
}

function touchedByAsset({ before, after, fields }: AssetChange): Touched {
  const [had, has] = [before.child_ids ?? [], after.child_ids ?? []];
  const isMoved = fields.includes('slugs');
  // Even a hidden page stands between others, and can take the slug of a redirect.
  const around: Touched = {
    relinked: [...addedTo(had, has), ...addedTo(has, had)],
    listed: fields.includes('child_ids') ? [after.id] : [],
    paths: isMoved ? slugsOf(after).map(pathOfSlug) : [],
    apps: isMoved ? [after.product_id] : [],
  };
  if (before.status_id !== ACTIVE_STATUS && after.status_id !== ACTIVE_STATUS) return around;

  const idIf = (isSo: boolean) => (isSo ? [after.id] : []);
  const hasNewRole =
    fields.includes('subtype') || before.is_a_cloneable_template !== after.is_a_cloneable_template;
  return joinTouched([
    around,
    {
      drawn: [after.id],
      listed: idIf(!isSection(after) && fields.some((field) => !UNLISTED.includes(field))),
      toggled: idIf(fields.some((field) => DECIDING.includes(field))),
      slugs: isMoved ? before.slugs.map(({ id }) => id) : [],
      paths: isMoved || hasNewRole ? pathsOf(before) : [],
      groups: before.media_group_ids,
      wholeApps: hasNewRole && isFrame(before) ? [after.product_id] : [],
    },
  ]);
}

const isFrame = (asset: Asset) =>
  asset.is_a_cloneable_template || isLanding(asset) || asset.subtype.name === ROOT_SUBTYPE;

/** Leaves out repeats, and the lists that are empty. */
export function joinTouched(all: Touched[]): Touched {
  const kinds = new Set(all.flatMap(Object.keys) as (keyof Touched)[]);
  const lists = [...kinds].map(
    (kind) => [kind, [...new Set(all.flatMap((each) => each[kind] ?? []))]] as const,
  );
  return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
}
