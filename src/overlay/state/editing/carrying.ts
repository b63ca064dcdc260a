// What content remembers of where it came from, so that moving or copying it publishes nothing unawares.

import { atom, type Getter } from 'jotai';
import { reasonsHidden } from '../../../model/content/availability.ts';
import type { Item, NodeSketch, Place, SectionTraits, TreeNode } from '../../../model/index.ts';
import { isObject, newId, readPath, traitsOf, writePath } from '../../../model/index.ts';
import type { Question } from '../confirm.ts';
import { assetsAtom, pageAtom } from './atoms.ts';
import { appGroupsAtom } from './hidden.ts';

/** Where something is being taken from. */
export interface Source {
  section: string;
  /** The page that lists the section. */
  owner: string;
  /** The titles of the two, where pupils do not get them. */
  hidden: { section?: string; page?: string };
}

/** What a copy notes on its root node, under `settings._editor.copiedFrom`. */
export interface CopyNote extends Source {
  /** For a section's root: what the section passes on. */
  traits?: SectionTraits;
  /** For what was cut: an id of that cut, which only its first paste takes up. */
  cut?: string;
}

export const NOTE_PATH = ['settings', '_editor', 'copiedFrom'];

function titleIfHidden(get: Getter, id: string | undefined): string | undefined {
  const asset = get(assetsAtom).get(id ?? '');
  const known = { appGroups: get(appGroupsAtom) };
  return asset && reasonsHidden(asset, new Date(), known).length > 0 ? asset.title : undefined;
}

const ownerOf = (get: Getter, section: string) =>
  get(pageAtom)?.sections.find(({ id }) => id === section)?.owner;

export function sourceOf(get: Getter, { list, id }: Item): Source {
  const section = list.slot ? list.asset : id;
  const owner = list.slot ? (ownerOf(get, section) ?? '') : list.asset;
  const hidden = { section: titleIfHidden(get, section), page: titleIfHidden(get, owner) };
  return { section, owner, hidden };
}

/** What to ask before content goes to a place where pupils get it. A section that stays one stays hidden. */
export function askBeforeShowing(
  get: Getter,
  { hidden }: Source,
  to: Place,
  isSection: boolean,
): Question | undefined {
  const isInHiddenSection = to.slot ? titleIfHidden(get, to.asset) : isSection && hidden.section;
  const isOnHiddenPage = titleIfHidden(get, to.slot ? ownerOf(get, to.asset) : to.asset);
  const from = !isInHiddenSection && (hidden.section ?? (!isOnHiddenPage && hidden.page));
  if (!from) return undefined;
  return {
    title: 'Show this to pupils?',
    message: `It comes from "${from}", which is hidden from pupils. Here, they will get it with the rest of the page.`,
    action: 'Put it here',
  };
}

/** Answers an item's tree with a note of where it is from, for the clipboard. */
export const noteCopyAtom = atom(null, (get, _set, item: Item, tree: TreeNode, isCut: boolean) => {
  const section = item.list.slot ? undefined : get(assetsAtom).get(item.id);
  const note: CopyNote = {
    ...sourceOf(get, item),
    traits: section && traitsOf(section),
    cut: isCut ? newId() : undefined,
  };
  return writePath(tree, NOTE_PATH, JSON.parse(JSON.stringify(note)));
});

/** A pasted node without its note, and the note if it is a sound one. */
export function takeNote(sketch: NodeSketch): { node: NodeSketch; note?: CopyNote } {
  const note = readPath(sketch, NOTE_PATH);
  if (note === undefined) return { node: sketch };
  const isSound = isObject(note) && typeof note.section === 'string' && isObject(note.hidden);
  return {
    node: writePath(sketch, NOTE_PATH, undefined, 1),
    note: isSound ? (note as unknown as CopyNote) : undefined,
  };
}
