// A theme as a style sheet of custom properties, and back.
import { isObject } from '../../json/json.ts';
import { parseJson } from '../../json/parse-json.ts';
import { type Token, toCssVariables } from '../tokens.ts';
import type { SourceToken } from './source-token.ts';

const COMMENT_OR_DECLARATION =
  /\/\*(?: typed (\{[^\n]*?\}) \*\/|[\s\S]*?\*\/)|(?<=^|[\s{;/])--([\p{L}\p{M}\p{N}_-]+)\s*:((?:"[^"\n]*"|'[^'\n]*'|\([^()"'{}]*\)|[^;}])*)/gu;
const VARIABLE_OR_STRING =
  /"[^"]*"|'[^']*'|var\(--([\p{L}\p{M}\p{N}_-]+)\)(?![\p{L}\p{M}\p{N}_-])/gu;

const fromCss = (css: string) =>
  css
    .replace(VARIABLE_OR_STRING, (match, name?: string) => (name ? `$${name}` : match))
    .replace(/\r\n?/g, '\n')
    .trim();

const cssOf = (token: Token) => Object.values(toCssVariables([token]))[0];

/** A token that would not be read back as it was typed, such as a blank, also gets a comment. */
export function exportCss(tokens: readonly Token[]): string {
  const lines = tokens.flatMap(({ tokenName, tokenValue }) => {
    const css = cssOf({ tokenName, tokenValue });
    const declaration = css === undefined ? [] : [`--${tokenName.slice(1)}: ${css};`];
    if (css !== undefined && fromCss(css) === tokenValue) return declaration;
    const typed = JSON.stringify({ tokenName, tokenValue }).replaceAll('/', '\\/');
    return [...declaration, `/* typed ${typed} */`];
  });
  return `:root {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

export function readCssTokens(file: string, text: string): SourceToken[] {
  const rows: Token[] = [];
  for (const [, comment, name, css = ''] of text.matchAll(COMMENT_OR_DECLARATION)) {
    if (name) rows.push({ tokenName: `$${name}`, tokenValue: fromCss(css) });
    const typed = comment && readTyped(comment);
    if (!typed) continue;
    const typedCss = cssOf(typed);
    const last = rows.at(-1);
    if (typedCss === undefined) rows.push(typed);
    else if (last?.tokenValue === fromCss(typedCss)) last.tokenValue = typed.tokenValue;
  }

  const tokens = new Map<string, SourceToken>();
  rows.forEach(({ tokenName, tokenValue }, at) => {
    if (!tokens.has(tokenName))
      tokens.set(tokenName, { file, path: [tokenName.slice(1)], exact: [] });
    tokens.get(tokenName)?.exact?.push({ at, css: tokenValue });
  });
  return [...tokens.values()];
}

function readTyped(json: string): Token | undefined {
  const parsed = parseJson(json);
  if (!('value' in parsed && isObject(parsed.value))) return undefined;
  return { tokenName: String(parsed.value.tokenName), tokenValue: String(parsed.value.tokenValue) };
}
