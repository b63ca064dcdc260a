import { parse } from 'culori';
import type { Json } from '../../json/json.ts';
import { replaceReferences, type Token } from '../tokens.ts';
import type { ExactRow } from './source-token.ts';

type DtcgValue = { $type?: string; $value: Json };

const NUMBER = /^(-?\d*\.?\d+)(px|rem|ms|s)?$/;
const BEZIER = /^cubic-bezier\(((?:\s*-?\d*\.?\d+\s*,){3}\s*-?\d*\.?\d+\s*)\)$/;
const SPACES: Record<string, [colorSpace: string, channels: string]> = {
  rgb: ['srgb', 'rgb'],
  p3: ['display-p3', 'rgb'],
  oklch: ['oklch', 'lch'],
  oklab: ['oklab', 'lab'],
  lch: ['lch', 'lch'],
  lab: ['lab', 'lab'],
  hsl: ['hsl', 'hsl'],
};

/** A theme as a DTCG file. An extension keeps what that cannot say: order, spelling and repeats. */
export function exportDtcg(tokens: readonly Token[]): string {
  const rowsByName = new Map<string, ExactRow[]>();
  tokens.forEach(({ tokenName, tokenValue }, at) => {
    if (!rowsByName.has(tokenName)) rowsByName.set(tokenName, []);
    rowsByName.get(tokenName)?.push({ at, css: tokenValue });
  });

  const entries = [...rowsByName].map(([name, rows]) => [
    name.replace(/^\$/, ''),
    { ...toDtcgValue(rows), $extensions: { acetate: { rows } } },
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}

/** The row in effect, typed where DTCG has a type for it. An alias takes its target's type. */
export function toDtcgValue(rows: readonly ExactRow[]): DtcgValue {
  const css = rows.findLast((row) => row.css.trim() !== '')?.css.trim() ?? '';
  const [, digits, unit] = NUMBER.exec(css) ?? [];
  if (digits && Number.isSafeInteger(Math.trunc(Number(digits)))) {
    const value = Number(digits);
    if (!unit) return { $type: 'number', $value: value };
    return { $type: unit.endsWith('s') ? 'duration' : 'dimension', $value: { value, unit } };
  }
  const points = BEZIER.exec(css)?.[1];
  if (points) return { $type: 'cubicBezier', $value: points.split(',').map(Number) };
  return toColour(css) ?? { $value: replaceReferences(css, (name) => `{${name.slice(1)}}`) };
}

function toColour(css: string): DtcgValue | undefined {
  // The parser takes bare hexadecimal digits, which CSS does not.
  const colour = /^[\da-f]+$/i.test(css) ? undefined : parseColour(css);
  const space = colour && SPACES[colour.mode];
  if (!space) return undefined;
  const [colorSpace, letters] = space;
  const channels = new Map<string, unknown>(Object.entries(colour));
  const components = [...letters].map((letter) => {
    const channel = channels.get(letter);
    if (typeof channel !== 'number') return 'none';
    const scale = colorSpace === 'hsl' && letter !== 'h' ? 100 : 1;
    return Number((channel * scale).toFixed(6));
  });
  return { $type: 'color', $value: { colorSpace, components, alpha: colour.alpha ?? 1 } };
}

/** The parser throws on some text that only looks like a colour function. */
function parseColour(css: string) {
  try {
    return parse(css);
  } catch {
    return undefined;
  }
}
