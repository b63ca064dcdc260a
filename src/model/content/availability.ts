import type { Json, JsonObject } from '../json/json.ts';
import type { Problem } from '../json/problem.ts';
import { ACTIVE_STATUS, type Asset, isSection } from './asset.ts';

const DAY_MS = 86_400_000;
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
  const lastDay = WHOLE_DAY.test(String(available_until)) ? DAY_MS : 0;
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
      : `is in the year ${String(info[key]).slice(0, 4)}. Type all four digits of the year.`;
    return [{ path: [key], message: `${name} ${fault}` }];
  }
}

/** Why pupils do not get an asset just now, as the end of a sentence. Empty when they do. */
export function reasonsHidden(asset: Asset, now: Date): string[] {
  const { opens, closes } = availabilityOf(asset.public_info);
  const { available_from, available_until } = asset.public_info;
  return [
    asset.status_id !== ACTIVE_STATUS && 'it is not Active',
    opens && opens > now && `its first day is ${available_from}`,
    closes && closes <= now && `its last day was ${available_until}`,
    asset.media_group_ids.length === 0 && !isSection(asset) && 'it is in no media group',
  ].filter((reason) => typeof reason === 'string');
}
