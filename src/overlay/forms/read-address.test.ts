import { expect, test } from 'vitest';
import { readAddress } from './read-address.ts';

test.each([
  [' example.com/a?b ', 'https://example.com/a?b'],
  ['www.nasa.gov', 'https://www.nasa.gov'],
  ['www.zdf.de/logo', 'https://www.zdf.de/logo'],
  ['bbc.co.uk/bitesize', 'https://bbc.co.uk/bitesize'],
  ['logo@2x.png', 'logo@2x.png'],
  ['{{asset.url}}', '{{asset.url}}'],
  ['help@example.com', 'mailto:help@example.com'],
  ['mailto:help@example.com', 'mailto:help@example.com'],
  ['/notes.pdf', '/notes.pdf'],
  ['#warm-up', '#warm-up'],
])('%j leads to %j', (typed, href) => {
  expect(readAddress(typed)).toEqual({ value: href });
});

test.each([
  ['main.py', 'Start with https://'],
  ['notes.pdf#page=2', 'Start with https://'],
  [' JavaScript:alert(1)', 'A link must lead to'],
])('%j is refused', (typed, reason) => {
  expect(readAddress(typed)).toEqual({ error: expect.stringContaining(reason) });
});
