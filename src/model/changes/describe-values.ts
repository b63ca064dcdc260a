// The values that differ between two objects, named as their forms name them.
import { choicesOf, type Schema } from '../components/schemas/schema.ts';
import type { AssetField } from '../content/fields.ts';
import { isEqual, isObject, type Json, own } from '../json/json.ts';
import { readPath } from '../json/paths.ts';
import { isMediaFile } from '../media/media.ts';
import { fileInWords } from '../media/media-rules.ts';
import { isRichText, plainTextOf, type RichNode, wordsIn } from '../rich-text/rich-text.ts';
import type { Change, Names } from './change.ts';
import { isUpdateDate, withoutUpdateDates } from './update-dates.ts';

/** One change for each value that differs. `schema` gives titles to keys, and labels to choices. */
export function describeValues(
  subject: string,
  from: Json | undefined,
  to: Json | undefined,
  schema?: Schema,
  trail: string[] = [],
): Change[] {
  if (from === to || isEqual(comparable(from), comparable(to))) return [];
  if (isBranch(from) && isBranch(to)) {
    const [old, now] = [isObject(from) ? from : {}, isObject(to) ? to : {}];
    const keys = Object.keys({ ...old, ...now }).filter((key) => !isUpdateDate(key));
    return keys.flatMap((key) => {
      const part = propertyOf(schema, key);
      const path = [...trail, part?.title ?? asWords(key)];
      return describeValues(subject, own(old, key), own(now, key), part, path);
    });
  }

  const words = { from: inWords(from, schema), to: inWords(to, schema) };
  // In one line, two expressions can read alike and yet differ.
  const isAlike = isRichText(to) && words.from === words.to;
  const [before, after] = [withLatex(from), withLatex(to)];
  if (isAlike && before !== after) Object.assign(words, { from: before, to: after });
  const note = isAlike && before === after ? ' (formatting only)' : '';
  return [{ kind: 'changed', subject, detail: trail.filter(Boolean).join(' › ') + note, ...words }];
}

/** A field's value with names in place of ids. */
export function readable(field: AssetField, value: Json | undefined, names: Pick<Names, 'status'>) {
  if (field === 'status_id') return names.status(Number(value));
  if (field === 'subtype' || field === 'asset_theme') return readPath(value, ['name']);
  if (field !== 'slugs' || !Array.isArray(value)) return value;
  return value.map((slug) => `/${readPath(slug, ['slug'])}`).join(' ');
}

const isBranch = (value: Json | undefined) =>
  value === undefined || (isObject(value) && !isRichText(value) && !isMediaFile(value));

const comparable = (value: Json | undefined) =>
  Array.isArray(value) ? withoutUpdateDates(value) : value;

/** A group's fields are stored beside it, and not inside it. */
function propertyOf(schema: Schema | undefined, key: string): Schema | undefined {
  const groups = Object.values(schema?.properties ?? {}).filter((part) => part?.type === 'group');
  return own(schema?.properties, key) ?? groups.flatMap((group) => propertyOf(group, key) ?? [])[0];
}

/** `tab-title` and `tabTitle` both read "Tab title". A token keeps its name. */
function asWords(key: string): string {
  if (key.startsWith('$')) return key;
  const words = key
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]+/g, ' ')
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const withLatex = (value: Json | undefined) =>
  isRichText(value) ? wordsIn(value.doc, ({ latex }) => `$${latex}$`) : inWords(value);

function picturesIn({ type, attrs, content }: RichNode): string[] {
  if (type === 'picture') return [`Picture: ${attrs?.src}${attrs?.alt ? `, ${attrs.alt}` : ''}`];
  return Array.isArray(content) ? content.filter(isObject).flatMap(picturesIn) : [];
}

function inWords(value: Json | undefined, schema?: Schema): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const choice = schema && choicesOf(schema)?.find((each) => isEqual(each.value, value));
  if (choice) return choice.label;
  if (isRichText(value)) return [plainTextOf(value), ...picturesIn(value.doc)].join('\n');
  if (isMediaFile(value)) return fileInWords(value);
  if (Array.isArray(value)) {
    const items = Array.isArray(schema?.items) ? undefined : schema?.items;
    return value.map((item) => inWords(item, items)).join(value.some(isObject) ? '\n' : ', ');
  }
  if (!isObject(value)) return String(value);
  return Object.entries(value)
    .filter(([key]) => !isUpdateDate(key))
    .map(([key, inner]) => {
      const part = propertyOf(schema, key);
      return `${part?.title ?? asWords(key)}: ${inWords(inner, part)}`;
    })
    .join(', ');
}
