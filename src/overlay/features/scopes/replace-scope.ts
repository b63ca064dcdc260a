import { atom } from 'jotai';
import {
  isEqual,
  type StoredScope,
  scopeEntries,
  scopeKey,
  setValue,
} from '../../../model/index.ts';
import { commitAtom, editorAtom } from '../../state/editing/atoms.ts';

/** Adds, changes or removes one of a page's custom scopes, as a step that is sent at once. */
export const replaceScopeAtom = atom(
  null,
  (get, set, pageId: string, original: StoredScope | undefined, next: StoredScope | undefined) => {
    const named = next ?? original;
    const verb = original ? (next ? 'Edit' : 'Remove') : 'Add';
    const isDone = set(commitAtom, `${verb} scope ${named && scopeKey(named)}`, (assets) => {
      const entries = scopeEntries(assets.get(pageId)?.settings);
      const index = entries.findIndex((entry) => isEqual(entry, original));
      const replacement = next ? [next] : [];
      const scopes =
        index < 0 ? [...entries, ...replacement] : entries.toSpliced(index, 1, ...replacement);
      return [setValue(assets, { asset: pageId }, ['extended_data', 'settings', 'scopes'], scopes)];
    });
    get(editorAtom).flush();
    return isDone;
  },
);
