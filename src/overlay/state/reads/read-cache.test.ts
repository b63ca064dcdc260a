import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withNewerRequests } from './read-cache.ts';

/** Starts requests for one read. `ended` lists their replies and errors in the order they come. */
function startRequests(count) {
  const record = { views: 1 };
  const ended = [];
  const note = (outcome) => ended.push(outcome);
  const requests = Array.from({ length: count }, () => {
    const ends = {};
    const request = new Promise((resolve, reject) => Object.assign(ends, { resolve, reject }));
    withNewerRequests(record, request).then(note, note);
    return ends;
  });
  return { requests, ended };
}

test('a request that newer ones have overtaken resolves after the newest', async () => {
  const { requests, ended } = startRequests(3);
  requests[0].resolve('first');
  requests[1].resolve('second');
  await setImmediate();
  expect(ended).toEqual([]);

  requests[2].resolve('third');
  await setImmediate();
  expect(ended).toEqual(['third', 'first', 'second']);
});

test('the newest waits for no older one, and its failure holds none back', async () => {
  const { requests, ended } = startRequests(2);
  requests[1].reject('offline');
  await setImmediate();
  expect(ended).toEqual(['offline']);

  requests[0].resolve('first');
  await setImmediate();
  expect(ended).toEqual(['offline', 'first']);
});
