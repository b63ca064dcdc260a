import { own } from '../../json/json.ts';
import type { Problem } from '../../json/problem.ts';
import { inDependencyOrder } from '../dependency-order.ts';
import { referencesIn } from '../token-references.ts';
import { isSingleCssValue, isTokenName, type Token } from '../tokens.ts';
import { parseQuantity } from './arithmetic.ts';
import { modifyColour } from './convert-colour.ts';
import type { Converted, Lookup } from './convert-scalar.ts';
import { convertWithAlpha } from './convert-value.ts';
import { readTokenFile } from './read-token-file.ts';
import {
  aliasesIn,
  nameOf,
  refuse,
  type SourceToken,
  type TokenFile,
  Unconvertible,
} from './source-token.ts';

export interface ImportOptions {
  /** The Tokens Studio sets to take, by file name. A file that is not named gives all of its sets. */
  sets?: Readonly<Record<string, readonly string[]>>;
  /** The tokens that the theme has already, which a reference may name. */
  existingNames?: Iterable<string>;
}

type Report = (source: SourceToken, reason: string) => void;

const placeOf = ({ file, set, path }: SourceToken) =>
  `${path.join('.')} in ${file}${set ? `, set ${set}` : ''}`;

/**
 * Reads DTCG, Tokens Studio and CSS files as one list of tokens. A problem's path is the file's
 * name, then the token's where it concerns one.
 */
export function importTokens(
  files: readonly TokenFile[],
  { sets, existingNames = [] }: ImportOptions = {},
): { tokens: Token[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const report: Report = (source, reason) => {
    const name = nameOf(source.path);
    problems.push({
      path: [source.file, name],
      message: `${name} (${placeOf(source)}): ${reason}`,
    });
  };

  const sources = new Map<string, SourceToken>();
  for (const file of files) {
    const { tokens, problem } = readTokenFile(file);
    if (problem) problems.push(problem);
    const chosen = own(sets, file.name);
    for (const source of tokens) {
      if (source.set !== undefined && chosen && !chosen.includes(source.set)) continue;
      if (source.fault) {
        report(source, `Left out. ${source.fault}`);
        continue;
      }
      const earlier = sources.get(nameOf(source.path));
      if (earlier) report(source, `Replaces ${placeOf(earlier)}, which has the same name.`);
      sources.set(nameOf(source.path), source);
    }
  }

  const converted = convertAll(sources, report);
  const rows = [...sources].flatMap(([name, source]) => {
    const { css, parts = [] } = converted.get(name) ?? {};
    if (!converted.has(name)) return [];
    if (source.exact) return source.exact.map(({ at, css }) => ({ source, at, name, css }));
    if (css === undefined)
      report(
        source,
        `Is not one CSS value, so became ${parts.map(([suffix]) => `${name}-${suffix}`).join(', ')}.`,
      );
    const extras = parts.flatMap(([suffix, css]) => {
      if (!sources.has(`${name}-${suffix}`)) return [{ name: `${name}-${suffix}`, css }];
      report(source, `Its ${suffix} is left out, since ${name}-${suffix} is another token's name.`);
      return [];
    });
    const all = css === undefined ? extras : [{ name, css }, ...extras];
    return all.map((row) => ({ ...row, source, at: Number.MAX_SAFE_INTEGER }));
  });
  const fileOrder = files.map(({ name }) => name);
  rows.sort(
    (a, b) => fileOrder.indexOf(a.source.file) - fileOrder.indexOf(b.source.file) || a.at - b.at,
  );

  const known = new Set([...existingNames, ...rows.map(({ name }) => name)]);
  for (const { source, css } of rows) {
    const missing = [...new Set(referencesIn(css))].filter((name) => !known.has(name));
    if (missing.length > 0)
      report(source, `Kept, but its target is missing: ${missing.join(', ')}.`);
  }
  return { tokens: rows.map(({ name, css }) => ({ tokenName: name, tokenValue: css })), problems };
}

/** Converts each token after those that it refers to. */
function convertAll(sources: ReadonlyMap<string, SourceToken>, report: Report) {
  const converted = new Map<string, Converted>();
  const aliasesOf = ({ value = null, modifier = null, exact }: SourceToken) =>
    aliasesIn(exact ? exact.map(({ css }) => css) : [value, modifier]);
  const ordered = inDependencyOrder(
    new Map([...sources].map(([name, source]) => [name, aliasesOf(source)])),
  );

  for (const name of new Set([...ordered, ...sources.keys()])) {
    const source = sources.get(name);
    if (!source) continue;
    try {
      if (!isTokenName(name)) refuse('It has no name.');
      converted.set(
        name,
        convertToken(source, (target) => converted.get(target)),
      );
      if (!ordered.has(name)) report(source, 'Kept, but its references lead into a cycle.');
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      report(source, `Left out. ${error.message}`);
    }
  }
  return converted;
}

function convertToken(
  { value, type = '', modifier, alpha, exact }: SourceToken,
  lookup: Lookup,
): Converted {
  const check = (css = '') => {
    if (!isSingleCssValue(css)) refuse(`${css} is not one CSS value.`);
  };
  if (exact) {
    for (const { css } of exact) check(css);
    const css = exact.at(-1)?.css ?? '';
    return { css, quantity: parseQuantity(css) ?? lookup(css)?.quantity };
  }
  const plain = convertWithAlpha(value, alpha, type, lookup);
  const result = modifier && plain.css ? { css: modifyColour(plain.css, modifier, lookup) } : plain;
  if (result.css === undefined && !result.parts?.length) refuse('It has no value.');
  check(result.css);
  for (const [, css] of result.parts ?? []) check(css);
  return result;
}
