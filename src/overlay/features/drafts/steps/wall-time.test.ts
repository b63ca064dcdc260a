import { expect, test } from 'vitest';
import { readWallTime, toWallTime } from './wall-time.ts';

test.each([
  ['2030-01-07', '07:00', 'America/Chicago', 'plain', ['2030-01-07T13:00:00Z']],
  [
    '2030-03-10',
    '02:30',
    'America/Chicago',
    'skipped',
    ['2030-03-10T07:30:00Z', '2030-03-10T08:30:00Z'],
  ],
  [
    '2030-11-03',
    '01:30',
    'America/Chicago',
    'repeated',
    ['2030-11-03T06:30:00Z', '2030-11-03T07:30:00Z'],
  ],
  [
    '2030-04-07',
    '01:45',
    'Australia/Lord_Howe',
    'repeated',
    ['2030-04-06T14:45:00Z', '2030-04-06T15:15:00Z'],
  ],
  ['2030-03-10', '02:30', 'Asia/Kolkata', 'plain', ['2030-03-09T21:00:00Z']],
])('%s %s in %s is %s', (date, time, zone, kind, instants) => {
  expect(readWallTime({ date, time, zone })).toEqual({ kind, instants });
  if (kind !== 'skipped')
    for (const at of instants) expect(toWallTime(at, zone)).toEqual({ date, time, zone });
});

test.each([
  ['', '07:00'],
  ['2030-02-30', '07:00'],
  ['2030-01-07', ''],
])('"%s" "%s" is no time', (date, time) => {
  expect(readWallTime({ date, time, zone: 'UTC' })).toBeUndefined();
});
