import { isObject } from '../../json/json.ts';
import { parseJson } from '../../json/parse-json.ts';
import type { Problem } from '../../json/problem.ts';
import { readCssTokens } from './css-file.ts';
import { readJsonTokens } from './read-json-tokens.ts';
import type { SourceToken, TokenFile } from './source-token.ts';

/** A file's tokens, or why it gives none. */
export function readTokenFile({ name, text }: TokenFile): {
  tokens: SourceToken[];
  problem?: Problem;
} {
  const failure = (reason: string) => ({
    tokens: [],
    problem: { path: [name], message: `${name}: ${reason}` },
  });
  const found = (tokens: SourceToken[]) =>
    tokens.length > 0 ? { tokens } : failure('It holds no tokens.');
  if (/\.css$/i.test(name)) return found(readCssTokens(name, text));

  const parsed = parseJson(text);
  if ('error' in parsed) return failure(parsed.error);
  if (!isObject(parsed.value)) return failure('A token file is one JSON object.');
  return found(readJsonTokens(name, parsed.value));
}

/** The Tokens Studio sets of a file, in the order in which they apply, each with its size. */
export function listTokenSets(file: TokenFile): { name: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { set } of readTokenFile(file).tokens) {
    if (set !== undefined) counts.set(set, (counts.get(set) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => ({ name, count }));
}
