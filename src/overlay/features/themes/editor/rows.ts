// A theme's tokens while they are being edited, and the changes that the editor makes to them.
import { newId, type Token } from '../../../../model/index.ts';

/** `key` tells rows apart, since names may repeat and change. It is never stored. */
export type Row = Token & { key: string };

export const toRows = (tokens: readonly Token[]): Row[] =>
  tokens.map((token) => ({ ...token, key: newId() }));

/** Tokens that replace `rows`. A name keeps its key, and so its place in a filter and the focus. */
export function replaceRows(rows: readonly Row[], tokens: readonly Token[]): Row[] {
  const keys = new Map(rows.map(({ tokenName, key }) => [tokenName, key]));
  return tokens.map((token) => {
    const key = keys.get(token.tokenName) ?? newId();
    keys.delete(token.tokenName);
    return { ...token, key };
  });
}

export const toTokens = (rows: readonly Row[]): Token[] =>
  rows.map(({ key: _key, ...token }) => token);

/** `prefix` followed by the first number from `start` that makes a name not yet in use. */
function freeName(taken: ReadonlySet<string>, prefix: string, start: number): string {
  let number = start;
  while (taken.has(prefix + number)) number++;
  return prefix + number;
}

const namesOf = (rows: readonly Row[]) => new Set(rows.map(({ tokenName }) => tokenName));

export function addBlank(rows: readonly Row[]): Row[] {
  return [
    ...rows,
    ...toRows([{ tokenName: freeName(namesOf(rows), '$token-', rows.length), tokenValue: '' }]),
  ];
}

/** By name, with numbers in their order. Duplicates keep theirs, so the same one still wins. */
export function sortByName(rows: readonly Row[]): Row[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return rows.toSorted((a, b) => compare(a.tokenName, b.tokenName));
}

export function moveRow(rows: readonly Row[], key: string, before: string | null): Row[] {
  const others = rows.filter((row) => row.key !== key);
  const index = others.findIndex((row) => row.key === before);
  return others.toSpliced(
    index < 0 ? others.length : index,
    0,
    ...rows.filter((row) => row.key === key),
  );
}

/** Gives each token its value, in the row of that name that wins or else in a new one at the end. */
export function setTokens(rows: readonly Row[], tokens: readonly Token[]): Row[] {
  const next = [...rows];
  const positions = new Map(rows.map(({ tokenName }, index) => [tokenName, index]));
  for (const token of tokens) {
    const index = positions.get(token.tokenName) ?? next.length;
    positions.set(token.tokenName, index);
    next[index] = { key: newId(), ...next[index], ...token };
  }
  return next;
}

/** The rows of each name that is used more than once. The last of each is the one in effect. */
export function findDuplicates(rows: readonly Row[]): [name: string, rows: Row[]][] {
  const byName = new Map<string, Row[]>();
  for (const row of rows) byName.get(row.tokenName)?.push(row) ?? byName.set(row.tokenName, [row]);
  return [...byName].filter(([, same]) => same.length > 1);
}

export function keepOnly(rows: readonly Row[], kept: Row): Row[] {
  return rows.filter(({ key, tokenName }) => tokenName !== kept.tokenName || key === kept.key);
}

/** Of the rows of one name, the last that is not blank. */
export const rowInEffect = (same: readonly Row[]) =>
  same.findLast(({ tokenValue }) => tokenValue.trim() !== '');

/**
 * Keeps every value of a repeated name, as `<name>-1`, `<name>-2` and so on. The name itself stays,
 * with the value that was in effect, since components and other themes read it.
 */
export function restoreAll(rows: readonly Row[], name: string): Row[] {
  const taken = namesOf(rows);
  const inEffect = rowInEffect(rows.filter(({ tokenName }) => tokenName === name));
  return rows.flatMap((row) => {
    if (row.tokenName !== name) return row;
    const tokenName = freeName(taken, `${name}-`, 1);
    taken.add(tokenName);
    return row === inEffect ? [row, { ...row, tokenName, key: newId() }] : { ...row, tokenName };
  });
}
