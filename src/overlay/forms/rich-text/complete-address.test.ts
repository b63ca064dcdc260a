import { expect, test } from 'vitest';
import { completeAddress } from './complete-address.ts';

test.each([
  [' example.com/a?b ', 'https://example.com/a?b'],
  ['help@example.com', 'mailto:help@example.com'],
  ['mailto:help@example.com', 'mailto:help@example.com'],
  ['/notes.pdf', '/notes.pdf'],
  ['#warm-up', '#warm-up'],
])('%j leads to %j', (typed, href) => {
  expect(completeAddress(typed)).toBe(href);
});
