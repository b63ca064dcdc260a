import { expect, test } from 'vitest';
import { node } from '../../../../model/testing/builders.ts';
import { findTokenUses } from '../find-token-uses.ts';
import { flaggerFor } from './flags.ts';
import {
  addBlank,
  findDuplicates,
  keepOnly,
  restoreAll,
  setTokens,
  sortByName,
  toRows,
} from './rows.ts';
import { isUpdateNoticeDue } from './update-notice.ts';

const tokens = (text) =>
  text
    .split(' ')
    .map((pair) => ({ tokenName: pair.split('=')[0], tokenValue: pair.split('=')[1] }));
const rows = (text) => toRows(tokens(text));
const written = (list) =>
  list.map(({ tokenName, tokenValue }) => `${tokenName}=${tokenValue}`).join(' ');

test.each([
  [addBlank, '$a=1', '$a=1 $token-1='],
  [addBlank, '$token-2=1 $token-3=1', '$token-2=1 $token-3=1 $token-4='],
  [sortByName, '$x-10=1 $x-9=2 $a=3 $a=1', '$a=3 $a=1 $x-9=2 $x-10=1'],
  [(all) => restoreAll(all, '$a'), '$a=1 $a-2=2 $a=3', '$a-1=1 $a-2=2 $a=3 $a-3=3'],
  [(all) => restoreAll(all, '$a'), '$a=1 $a=2 $a= $b=$a', '$a-1=1 $a=2 $a-2=2 $a-3= $b=$a'],
  [(all) => keepOnly(all, findDuplicates(all)[0][1][0]), '$a=1 $b=2 $a=3', '$a=1 $b=2'],
  [(all) => setTokens(all, tokens('$a=9 $c=8')), '$a=1 $a=2', '$a=1 $a=9 $c=8'],
])('change %# turns its tokens as expected', (change, before, after) => {
  expect(written(change(rows(before)))).toBe(after);
});

test.each([
  ['$a=$a', ['Refers back to itself']],
  ['$a=$gone', ['$gone is missing']],
  ['$a=$of-the-host', []],
  ['a=red;', ['Not a token name', 'Not one CSS value']],
  ['$card-color=$grey $grey=#777777', ['Contrast 4.4:1 with $card-background, below 4.5:1']],
  ['$card-color=#767676', []],
  ['$card-color=#fff8', []],
  ['$x-background=navy $x-text=black', ['Contrast 1.3:1 with $x-text, below 4.5:1']],
])('the first of %s is flagged %j', (text, expected) => {
  const all = tokens(text);
  const flag = flaggerFor({
    values: new Map(all.map(({ tokenName, tokenValue }) => [tokenName, tokenValue])),
    defaults: new Map([['$card-background', '$of-the-host']]),
    hostValue: (name) => (name === '$of-the-host' ? ' white' : ''),
  });
  expect(flag(all[0]).map(({ message }) => message)).toEqual(expected);
});

test.each([
  ['2025-02-27T23:59:59Z', false],
  ['2025-02-28T00:00:00Z', true],
  ['2025-03-27T23:59:59Z', true],
  ['2025-03-28T00:00:00Z', false],
])('at %s the update notice shows: %s', (time, expected) => {
  expect(isUpdateNoticeDue(new Date(time))).toBe(expected);
});

test('a token is used through references, except beneath a value of its own', () => {
  const catalogue = new Map([['Box', { id: 'Box', theme: { color: '$ink' } }]]);
  const tree = node('a', [node('b', [node('c')], { theme: { '$box-color': 'red' } })]);
  const page = { tokens: tokens('$ink=$brand $brand=blue'), sections: [{ id: 's', tree }] };
  const users = (name) => findTokenUses(page, catalogue, name).map((ref) => ref.node);
  expect([users('$brand'), users('$box-color'), users('$other')]).toEqual([['a'], ['a'], []]);
});
