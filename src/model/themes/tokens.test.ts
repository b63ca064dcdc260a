import { expect, test } from 'vitest';
import { toCssVariables } from '../index.ts';

const css = (tokenValue, tokenName = '$card-background') =>
  toCssVariables([{ tokenName, tokenValue }]);

test.each([
  [' #fff ', '#fff'],
  ['$brand-primary', 'var(--brand-primary)'],
  ['calc(($gap + 1px) * 2)', 'calc((var(--gap) + 1px) * 2)'],
  ['"$5; a font", serif', '"$5; a font", serif'],
  ['url( "a;b).png"), url(c.png)', 'url( "a;b).png"), url(c.png)'],
])('%j reaches the page as %j', (value, expected) => {
  expect(css(value)).toEqual({ '--card-background': expected });
});

test.each(['', 'red; color: blue', 'red } a {', 'url(x', '"open', 'red /*', '"</style>"', 'a\\'])(
  'the value %j is left out',
  (value) => expect(css(value)).toEqual({}),
);

test.each([
  "url(a'); color: red; --b: url(')",
  'URL(\u00a0"); color: red; --b: url(")',
  '"a\r; color: red; --b: "',
  "'a\f; color: red; --b: '",
])('%j only seems to quote its semicolons, and is left out', (value) => {
  expect(css(value)).toEqual({});
});

test.each(['card', '$', '$a:b'])('the name %j is left out', (name) => {
  expect(css('red', name)).toEqual({});
});
