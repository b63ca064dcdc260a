import { type JsonObject, readPath } from '../../../model/index.ts';
import { matchesSearch } from '../../ui/matches-search.ts';
import type { Entry } from './types.ts';

export const SHORTCUTS = ['Values', 'No Values', 'Deprecated'] as const;

export interface FormFilter {
  text: string;
  shortcut?: (typeof SHORTCUTS)[number];
}

/** The entries that pass, given the form's value. What is true of a group is true of its fields. */
export function filterEntries(
  entries: Entry[],
  filter: FormFilter,
  values: JsonObject | undefined,
): Entry[] {
  return entries.flatMap((entry) => {
    const left = unmetBy(entry, filter);
    if (entry.children?.length) {
      const children = filterEntries(entry.children, left, values);
      return children.length > 0 ? [{ ...entry, children }] : [];
    }
    const holds = readPath(values, entry.path) === undefined ? 'No Values' : 'Values';
    return left.text === '' && (left.shortcut ?? holds) === holds ? [entry] : [];
  });
}

function unmetBy({ label, path, schema }: Entry, { text, shortcut }: FormFilter): FormFilter {
  return {
    text: matchesSearch(text, label, path.at(-1), schema.description) ? '' : text,
    shortcut: shortcut === 'Deprecated' && schema.deprecated ? undefined : shortcut,
  };
}
