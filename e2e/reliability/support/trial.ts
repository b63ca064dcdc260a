import { inject } from 'vitest';

const isLong = inject('isLong');

/** A trial's size in `npm test`, and in `npm run reliability`. */
export const sized = (quick, long) => (isLong ? long : quick);

const SEED = Number(process.env.SEED ?? 1);

/** The same run of choices for the same seed: Park and Miller's generator. */
export function createRandom(seed = SEED) {
  let state = (seed * 7919) % 2_147_483_647 || 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    next,
    below,
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
  };
}

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export function count(tally, key) {
  tally[key] = (tally[key] ?? 0) + 1;
}

/** The milliseconds that a task takes. */
export async function time(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export function percentile(values, share) {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]?.toFixed(1));
}

/** Prints the figures of the long form. */
export function report(title, figures) {
  if (isLong) console.log(`${title}: ${JSON.stringify({ seed: SEED, ...figures })}`);
}
