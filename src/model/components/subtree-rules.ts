// What the library's forms and its handlers both check.

import { countCharacters, type Rule, type Rules } from '../content/record-rules.ts';
import { isObject, type Json, textOf } from '../json/json.ts';
import type { NodeSketch } from './tree.ts';

export const SUBTREE_TAGS: readonly string[] = [
  'forms',
  'full_page',
  'functions',
  'layout',
  'modal',
  'navigation',
  'section',
];

/** A preset has this tag and no other. */
export const PRESET_TAG = 'preset';

export const SUBTREES_PER_PAGE = 8;

export const EMPTY_SEARCH = 'Search requires search text and/or at least one tag.';

function filledRule(label: string, max: number): Rule {
  return (value) => {
    const length = countCharacters(textOf(value).trim(), max + 1);
    if (length === 0) return `${label} must not be empty`;
    return length > max ? `${label} must be at most ${max} characters` : undefined;
  };
}

export const SUBTREE_RULES: Rules = {
  title: filledRule('Title', 200),
  description: filledRule('Description', 2000),
  tags: (tags) =>
    Array.isArray(tags) && tags.length > 0 ? undefined : 'At least one tag is required',
};

/** The text whose SHA-1 is a tree's hash: its JSON with sorted keys, without node ids or `_editor`. */
export function hashedTextOf(tree: NodeSketch): string {
  return toSortedJson(withoutIdentity(tree));
}

function withoutIdentity({ id: _id, settings, slotMap, ...rest }: NodeSketch): Json {
  const slots = Object.entries(slotMap ?? {}).map(([name, nodes]) => [
    name,
    nodes.map(withoutIdentity),
  ]);
  return {
    ...rest,
    settings: settings && { ...settings, _editor: undefined },
    slotMap: slotMap && Object.fromEntries(slots),
  };
}

/** Written by hand, since an object always lists keys that are numbers first. */
function toSortedJson(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(toSortedJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${toSortedJson(value[key])}`).join(',')}}`;
}
