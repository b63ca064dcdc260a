import type { AssetVersion } from '../../../api/operations/versions.ts';
import { isEqual } from '../../../model/index.ts';

const MAX_PAUSE_MS = 3 * 60_000;
const AUTOSAVED_FIELDS = ['tree', 'section_ids', 'extended_data'];

/** Versions that read as one entry, newest first. */
export type Burst = [AssetVersion, ...AssetVersion[]];

/** The versions that one entry of a history covers. It is reverted to its last. */
export interface Span {
  first: number;
  last: number;
}

/** Gathers one person's run of autosaves. An asset's creation and first content stand alone. */
export function groupBursts(newestFirst: readonly AssetVersion[]): Burst[] {
  const bursts: Burst[] = [];
  for (const version of newestFirst) {
    const burst = bursts.at(-1);
    if (burst && leadsInto(version, burst.at(-1) ?? burst[0])) burst.push(version);
    else bursts.push([version]);
  }
  return bursts;
}

function leadsInto(earlier: AssetVersion, later: AssetVersion): boolean {
  return (
    earlier.version > 1 &&
    earlier.user.id === later.user.id &&
    earlier.user.full_name === later.user.full_name &&
    isEqual(earlier.affected_fields, later.affected_fields) &&
    earlier.affected_fields.every((field) => AUTOSAVED_FIELDS.includes(field)) &&
    Date.parse(later.create_date_utc) - Date.parse(earlier.create_date_utc) <= MAX_PAUSE_MS
  );
}
