import { type Json, type JsonObject, textOf } from '../json/json.ts';
import type { Problem } from '../json/problem.ts';
import { mediaKindOf } from '../media/media.ts';
import { ACTIVE_STATUS, type Asset, isSection, ROOT_SUBTYPE } from './asset.ts';

export const DAY_MS = 86_400_000;
/** An earlier year is a mistyped one, such as 0027 for 2027. */
const FIRST_YEAR = 1970;
const WHOLE_DAY = /^\d{4}-\d\d-\d\d$/;

/** When pupils get an asset: from `opens`, and until just before `closes`. Null is no limit. */
export interface Availability {
  opens: Date | null;
  closes: Date | null;
}

/** Reads the dates of public info. Days are in UTC, and the last day counts in full. */
export function availabilityOf({ available_from, available_until }: JsonObject): Availability {
  const lastDay = WHOLE_DAY.test(textOf(available_until)) ? DAY_MS : 0;
  return { opens: toDate(available_from, 0), closes: toDate(available_until, lastDay) };
}

function toDate(value: Json | undefined, laterBy: number): Date | null {
  return typeof value === 'string' && value !== '' ? new Date(Date.parse(value) + laterBy) : null;
}

/** What no schema can say of public info: its dates are real ones, and in order. */
export function checkAvailability(info: JsonObject): Problem[] {
  const { opens, closes } = availabilityOf(info);
  const problems = [
    ...checkDay('available_from', 'The first day', opens),
    ...checkDay('available_until', 'The last day', closes),
  ];
  const message = 'The last day cannot come before the first.';
  const isReversed = problems.length === 0 && opens && closes && closes <= opens;
  return isReversed ? [{ path: ['available_until'], message }] : problems;

  function checkDay(key: string, name: string, date: Date | null): Problem[] {
    if (!date || date.getUTCFullYear() >= FIRST_YEAR) return [];
    const fault = Number.isNaN(date.getTime())
      ? 'is no date.'
      : `is in the year ${textOf(info[key]).slice(0, 4)}. Type all four digits of the year.`;
    return [{ path: [key], message: `${name} ${fault}` }];
  }
}

/** What else decides whether pupils get an asset, as far as the caller knows it. */
export interface Circumstances {
  /** The ids of the app's media groups. Left out, any group counts. Null where groups decide nothing. */
  appGroups?: readonly string[] | null;
  /** For a section, the page on which pupils would meet it. */
  listedBy?: Asset;
  /** Asks whether pupils can open it at its own address, and not whether it is drawn for them. */
  byItself?: boolean;
}

/**
 * Why pupils do not get an asset just now, each as the end of a sentence. Empty when they do. The
 * server's `isPublished` is the same rule in SQL.
 */
export function reasonsHidden(asset: Asset, now: Date, known: Circumstances = {}): string[] {
  const { appGroups, listedBy, byItself } = known;
  const { opens, closes } = availabilityOf(asset.public_info);
  const { available_from, available_until } = asset.public_info;
  return [
    asset.status_id !== ACTIVE_STATUS && 'it is not Active',
    opens && opens > now && `its first day is ${available_from}`,
    closes && closes <= now && `its last day was ${available_until}`,
    appGroups !== null && findGroupFault(asset, appGroups),
    listedBy && reasonsHidden(listedBy, now, { appGroups }).length > 0 && 'its page is hidden',
    byItself && !standsAlone(asset) && 'it only shows as part of other pages',
  ].filter((reason) => typeof reason === 'string');
}

/** A section or an upload in no group follows its page. */
function findGroupFault(asset: Asset, appGroups: readonly string[] | undefined) {
  const ids = asset.media_group_ids;
  if (ids.length === 0)
    return !isSection(asset) && !mediaKindOf(asset) && 'it is in no media group';
  return appGroups?.every((id) => !ids.includes(id)) && 'it is in no media group of this app';
}

/** Templates and the root page draw other pages, so pupils cannot open them. A section is no page. */
export function standsAlone(asset: Asset): boolean {
  return !isSection(asset) && !asset.is_a_cloneable_template && asset.subtype.name !== ROOT_SUBTYPE;
}
