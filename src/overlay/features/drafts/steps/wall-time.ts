// A date and a time on the clocks of one zone. Twice a year, that names no instant, or two.
import { Temporal } from 'temporal-polyfill';

export interface WallTime {
  date: string;
  time: string;
  zone: string;
}

export interface Reading {
  kind: 'plain' | 'skipped' | 'repeated';
  /** ISO instants: the one that it is, or the two to choose from, the earlier first. */
  instants: string[];
}

/** Undefined unless the date and the time are whole and real. */
export function readWallTime({ date, time, zone }: WallTime): Reading | undefined {
  try {
    const wall = Temporal.PlainDate.from(date).toPlainDateTime(Temporal.PlainTime.from(time));
    const [earlier, later] = (['earlier', 'later'] as const).map((disambiguation) =>
      wall.toZonedDateTime(zone, { disambiguation }),
    ) as [Temporal.ZonedDateTime, Temporal.ZonedDateTime];
    const instants = [...new Set([earlier, later].map((each) => each.toInstant().toString()))];
    if (instants.length === 1) return { kind: 'plain', instants };
    return { kind: earlier.toPlainDateTime().equals(wall) ? 'repeated' : 'skipped', instants };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function toWallTime(instant: string, zone: string): WallTime {
  const [date = '', time = ''] = Temporal.Instant.from(instant)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' })
    .split('T');
  return { date, time, zone };
}
