import { type Rules, requiredRule, textRule } from '../content/record-rules.ts';
import { isObject, type Json, type JsonObject } from '../json/json.ts';
import { isSingleCssValue, isTokenName } from './tokens.ts';

const MAX_TOKENS = 20_000;
const MAX_BRACKET_DEPTH = 32;

export const THEME_RULES: Rules = { name: textRule('Name', 2, 200), type_id: requiredRule('Type') };

/** Why a theme's tokens cannot be stored, if they cannot. Blank values and repeated names can. */
export function findTokensFault(tokens: Json | undefined): string | undefined {
  if (!Array.isArray(tokens)) return 'A theme needs a list of tokens.';
  if (tokens.length > MAX_TOKENS) return `A theme may have at most ${MAX_TOKENS} tokens.`;

  for (const token of tokens) {
    const { tokenName, tokenValue } = isObject(token) ? token : ({} as JsonObject);
    if (typeof tokenName !== 'string' || typeof tokenValue !== 'string') {
      return 'Every token needs a tokenName and a tokenValue, both text.';
    }
    if (!isTokenName(tokenName)) {
      return `"${tokenName}" is no token name. One starts with $, and goes on in letters, digits, - and _.`;
    }
    if (!isSingleCssValue(tokenValue)) {
      return `${tokenName} must be one CSS value, with its brackets and quotes closed and no semicolon.`;
    }
    if (!isSingleCssValue(tokenValue, MAX_BRACKET_DEPTH))
      return `${tokenName} may nest brackets at most ${MAX_BRACKET_DEPTH} deep.`;
  }
  return undefined;
}
