import { expect, test } from 'vitest';
import { groupBursts } from './bursts.ts';

test("one person's autosaves are one entry, until a pause, a colleague or a form's save", () => {
  const history = [
    ['a', 0, 'tree'],
    ['a', 0, 'tree'],
    ['a', 1, 'tree'],
    ['a', 3, 'tree'],
    ['a', 5, 'tree'],
    ['a', 30, 'tree'],
    ['b', 30, 'tree'],
    ['b', 30, 'title'],
    ['b', 30, 'title'],
  ].map(([id, minute, field], version) => ({
    version,
    user: { id },
    affected_fields: [field],
    create_date_utc: new Date(minute * 60_000).toISOString(),
  }));
  const bursts = groupBursts(history.toReversed()).map((burst) =>
    burst.map(({ version }) => version),
  );
  expect(bursts).toEqual([[8], [7], [6], [5], [4, 3, 2], [1], [0]]);
});
