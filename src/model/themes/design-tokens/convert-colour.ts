import { formatHex } from 'culori';
import { isObject, type Json, type JsonObject, textOf } from '../../json/json.ts';
import { convertScalar, formatNumber, type Lookup } from './convert-scalar.ts';
import { refuse } from './source-token.ts';

const FUNCTION_SPACES = ['hsl', 'hwb', 'lab', 'lch', 'oklab', 'oklch'];
const PREDEFINED_SPACES = [
  'srgb',
  'srgb-linear',
  'display-p3',
  'a98-rgb',
  'prophoto-rgb',
  'rec2020',
  'xyz-d50',
  'xyz-d65',
];

const isComponent = (value: Json) => typeof value === 'number' || value === 'none';

/** A DTCG colour object. Its `hex` is only a fallback, since it has no alpha and only sRGB. */
export function convertColour({ colorSpace, components, alpha = 1, hex }: JsonObject): string {
  if (typeof alpha !== 'number' || alpha < 0 || alpha > 1) refuse('Its alpha is not from 0 to 1.');
  const space = textOf(colorSpace);
  const opacity = alpha === 1 ? '' : ` / ${formatNumber(alpha)}`;
  const isKnown = FUNCTION_SPACES.includes(space) || PREDEFINED_SPACES.includes(space);
  if (!isKnown || components === undefined) {
    if (typeof hex === 'string' && /^#[\da-f]{6}$/i.test(hex))
      return opacity ? `rgb(from ${hex} r g b${opacity})` : hex;
    if (!isKnown) refuse(`"${space}" is not a known colour space.`);
  }
  if (!Array.isArray(components) || components.length !== 3 || !components.every(isComponent))
    refuse('A colour needs three components, each a number or "none".');

  const [r, g, b] = components;
  if (space === 'srgb' && typeof r === 'number' && typeof g === 'number' && typeof b === 'number') {
    if ([r, g, b].some((channel) => channel < 0 || channel > 1))
      refuse('Its sRGB components are not from 0 to 1.');
    if (!opacity) return formatHex({ mode: 'rgb', r, g, b });
    return `rgba(${[r, g, b].map((channel) => Math.round(channel * 255)).join(', ')}, ${formatNumber(alpha)})`;
  }
  const channels = components.map((channel, index) => {
    if (typeof channel !== 'number') return 'none';
    return formatNumber(channel) + (index > 0 && ['hsl', 'hwb'].includes(space) ? '%' : '');
  });
  const opening = FUNCTION_SPACES.includes(space) ? `${space}(` : `color(${space} `;
  return `${opening}${channels.join(' ')}${opacity})`;
}

/** A Tokens Studio modifier as CSS that the browser works out, so that a reference stays one. */
export function modifyColour(css: string, modifier: Json, lookup: Lookup): string {
  const {
    type,
    space = 'srgb',
    color,
    value,
    amount,
  } = isObject(modifier) ? modifier : ({} as JsonObject);
  const share =
    convertScalar(textOf(value ?? amount), 'number', lookup).quantity?.amount ??
    refuse('Its colour modifier has no amount.');
  if (!['srgb', 'p3', 'lch', 'hsl'].includes(textOf(space)))
    refuse(`"${space}" is not a known space for a colour modifier.`);
  const mixWith = (other: string) =>
    `color-mix(in ${space === 'p3' ? 'display-p3' : space}, ${css}, ${other} ${formatNumber(share * 100)}%)`;

  if (type === 'alpha') return `rgb(from ${css} r g b / ${share})`;
  if (type === 'mix' && typeof color === 'string')
    return mixWith(convertScalar(color, 'color', lookup).css ?? color);
  if (type !== 'lighten' && type !== 'darken')
    refuse(`Its colour modifier "${type}" cannot be applied.`);
  if (space !== 'hsl') return mixWith(type === 'lighten' ? 'white' : 'black');
  const lightness = type === 'lighten' ? `l + (100 - l) * ${share}` : `l - l * ${share}`;
  return `hsl(from ${css} h s calc(${lightness}))`;
}
