import { isObject, type Json, type JsonObject, textOf } from '../../json/json.ts';
import { convertColour, modifyColour } from './convert-colour.ts';
import {
  type Converted,
  convertScalar,
  fontFamilies,
  formatNumber,
  type Lookup,
} from './convert-scalar.ts';
import { nameOf, refuse } from './source-token.ts';

/** One value of either format as CSS. Throws `Unconvertible` with the reason. */
function convertValue(value: Json | undefined, type: string, lookup: Lookup): Converted {
  if (value === undefined || value === null) refuse('It has no value.');
  if (typeof value !== 'object') return convertScalar(String(value), type, lookup);
  if (Array.isArray(value)) return { css: convertList(value, type, lookup) };
  if ('colorSpace' in value || 'hex' in value) return { css: convertColour(value) };
  if ('unit' in value) {
    if (typeof value.value !== 'number' || !/^([a-z]+|%)$/i.test(String(value.unit)))
      refuse('It needs a number as its value, and a unit.');
    return convertScalar(`${value.value}${value.unit}`, type, lookup);
  }

  const part = partReader(value, lookup);
  switch (type) {
    case 'shadow':
    case 'boxShadow':
      return { css: convertShadow(value, lookup) };
    case 'border':
      return {
        css: `${part('width', 'dimension')} ${part('style', 'strokeStyle', 'solid')} ${part('color', 'color')}`,
      };
    case 'transition':
      return {
        css: `${part('duration', 'duration')} ${part('timingFunction', 'cubicBezier', 'ease')} ${part('delay', 'duration', '0s')}`,
      };
    // CSS cannot set the length of a dash, and DTCG names this as the fallback.
    case 'strokeStyle':
      return { css: 'dashed' };
    case 'typography':
      return convertTypography(value, lookup);
    case 'composition':
      return { parts: convertParts(value, lookup) };
    default:
      return refuse(
        type ? `This ${type} value has no form in CSS.` : 'It has no $type to be read by.',
      );
  }
}

/** A value with the `alpha` that some tools write beside a colour, and not inside it. */
export function convertWithAlpha(
  value: Json | undefined,
  alpha: Json | undefined,
  type: string,
  lookup: Lookup,
): Converted {
  const plain = convertValue(value, type, lookup);
  if (alpha === undefined || alpha === null) return plain;
  if (isObject(value) && ('colorSpace' in value || 'hex' in value))
    return { css: convertColour({ ...value, alpha }) };
  if (!plain.css || !/^(color)?$/i.test(type)) refuse('It has an alpha, but is not a color.');
  if (typeof alpha !== 'number' || alpha < 0 || alpha > 1)
    refuse('Its alpha is not a number from 0 to 1.');
  return alpha === 1
    ? plain
    : { css: modifyColour(plain.css, { type: 'alpha', value: alpha }, lookup) };
}

function partReader(value: JsonObject, lookup: Lookup) {
  return (key: string, type: string, fallback?: string): string => {
    if ((value[key] ?? '') === '') return fallback ?? refuse(`It has no ${key}.`);
    return convertValue(value[key], type, lookup).css ?? refuse(`Its ${key} is not one value.`);
  };
}

function convertList(items: Json[], type: string, lookup: Lookup): string {
  if (items.length === 0) refuse('It has no value.');
  const each = (itemType: string) =>
    items.map((item) => convertValue(item, itemType, lookup).css).join(', ');
  if (/^fontFamil/.test(type) && items.every((item) => typeof item === 'string'))
    return fontFamilies(items);
  if (type === 'cubicBezier' && items.length === 4) return `cubic-bezier(${each('number')})`;
  if (type === 'shadow' || type === 'boxShadow') return each(type);
  if (type === 'gradient')
    return `linear-gradient(${items.map((stop) => convertStop(stop, lookup)).join(', ')})`;
  return refuse(type ? `This list is no ${type} value.` : 'It has no $type to be read by.');
}

function convertStop(stop: Json, lookup: Lookup): string {
  if (!isObject(stop)) refuse('Each stop of a gradient needs a color and a position.');
  const part = partReader(stop, lookup);
  const position =
    typeof stop.position === 'number'
      ? `${formatNumber(Math.min(Math.max(stop.position, 0), 1) * 100)}%`
      : `calc(${part('position', 'number')} * 100%)`;
  return `${part('color', 'color')} ${position}`;
}

function convertShadow(shadow: JsonObject, lookup: Lookup): string {
  const part = partReader({ offsetX: shadow.x, offsetY: shadow.y, ...shadow }, lookup);
  const isInset = shadow.inset === true || (shadow.type ?? shadow.$type) === 'innerShadow';
  const lengths = ['offsetX', 'offsetY', 'blur', 'spread'].map((key) =>
    part(key, 'dimension', '0px'),
  );
  return `${isInset ? 'inset ' : ''}${lengths.join(' ')} ${part('color', 'color')}`;
}

/** The `font` shorthand, and a part for each property that it cannot hold. */
function convertTypography(value: JsonObject, lookup: Lookup): Converted {
  const { fontFamily, fontSize, fontWeight, lineHeight, ...others } = value;
  if (!fontFamily || !fontSize) return { parts: convertParts(value, lookup) };
  const part = partReader(value, lookup);
  const weight = fontWeight ? convertValue(fontWeight, 'fontWeight', lookup) : undefined;
  const hasHeight = lineHeight && textOf(lineHeight).toLowerCase() !== 'auto';
  const size =
    part('fontSize', 'fontSize') + (hasHeight ? `/${part('lineHeight', 'lineHeight')}` : '');
  const words = [weight?.parts?.[0]?.[1], weight?.css, size, part('fontFamily', 'fontFamily')];
  return { css: words.filter(Boolean).join(' '), parts: convertParts(others, lookup) };
}

/** Each property's name serves as its type. */
function convertParts(properties: JsonObject, lookup: Lookup): [string, string][] {
  return Object.entries(properties)
    .filter(([, value]) => value !== '')
    .flatMap(([key, value]) => {
      const { css, parts = [] } = convertValue(value, key, lookup);
      const suffix = nameOf([key]).slice(1);
      const inner = parts.map(([name, text]): [string, string] => [`${suffix}-${name}`, text]);
      return css === undefined ? inner : [[suffix, css], ...inner];
    });
}
