import type { JsonObject } from '../json/json.ts';
import { type ByLevel, LEVELS, type Level } from '../pages/levels.ts';

/** A design token. Its name starts with `$`; its value is CSS, and may name other tokens. */
export type Token = { tokenName: string; tokenValue: string };

export interface Theme {
  id: string;
  name: string;
  type_id: number;
  tokens: Token[];
  product_id?: string;
  /** Rises with each save of its tokens. */
  version?: number;
  /** Whatever is stored beside the tokens. */
  extras?: JsonObject;
}

export type CascadedToken = Token & { level: Level };

const TOKEN_NAME = /^\$[\p{L}\p{M}\p{N}_-]+$/u;
const REFERENCE_OR_STRING = /"[^"]*"|'[^']*'|\$[\p{L}\p{M}\p{N}_-]+/gu;
/** To CSS, a quote inside an unquoted `url()` opens no string, and any line break ends one. */
const BARE_URL_OR_STRING = /(url\((?![ \t\n\r\f]*["'])[^)]*)|"[^"\\\n\r\f]*"|'[^'\\\n\r\f]*'/gi;

export const isTokenName = (name: string) => TOKEN_NAME.test(name);

/** The value with each reference to a token replaced. A `$` inside quotes is only text. */
export function replaceReferences(value: string, replace: (tokenName: string) => string): string {
  return value.replace(REFERENCE_OR_STRING, (match) =>
    match.startsWith('$') ? replace(match) : match,
  );
}

/** One token per name: the innermost level wins, and within a level the last duplicate. A blank sets nothing. */
export function cascadeTokens(tokens: ByLevel<readonly Token[]>): CascadedToken[] {
  const winners = new Map<string, CascadedToken>();
  for (const level of LEVELS) {
    for (const token of tokens[level] ?? []) {
      if (token.tokenValue.trim() !== '') winners.set(token.tokenName, { ...token, level });
    }
  }
  return [...winners.values()];
}

/**
 * Tokens as CSS custom properties: `$card-background` becomes `--card-background`, and a reference
 * becomes `var(...)`. A token that is empty, misnamed or could leave its declaration is left out.
 */
export function toCssVariables(tokens: readonly Token[]): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const { tokenName, tokenValue } of tokens) {
    const value = tokenValue.trim();
    if (!isTokenName(tokenName) || value === '' || !isSingleCssValue(value)) continue;
    variables[`--${tokenName.slice(1)}`] = replaceReferences(
      value,
      (name) => `var(--${name.slice(1)})`,
    );
  }
  return variables;
}

/** Whether `value` closes every string and bracket that it opens, and ends no declaration. */
export function isSingleCssValue(value: string, maxDepth = Infinity): boolean {
  const bare = value.replace(BARE_URL_OR_STRING, (_, url?: string) => url ?? '');
  if (/[;{}!"'\\]|\/\*/.test(bare) || value.includes('</')) return false;
  const awaited: string[] = [];
  for (const bracket of bare.match(/[()[\]]/g) ?? []) {
    if (bracket === '(' || bracket === '[') awaited.push(bracket === '(' ? ')' : ']');
    else if (awaited.pop() !== bracket) return false;
    if (awaited.length > maxDepth) return false;
  }
  return awaited.length === 0;
}

/** What can be changed of a theme. */
export const THEME_FIELDS = ['name', 'type_id', 'tokens', 'extras'] as const;
