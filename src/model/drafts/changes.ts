import { type Asset, type Assets, isSection } from '../content/asset.ts';
import { diff } from '../edits/diff.ts';
import type { Edit } from '../edits/edit.ts';
import { lastingId } from '../edits/lasting-ids.ts';
import { NO_RECORDS, setThemeFields } from '../edits/records.ts';
import { THEME_FIELDS } from '../themes/tokens.ts';
import type { Held } from './held.ts';
import { type ContentRecord, isTheme } from './merge-records.ts';

/** The smallest part of a draft that makes sense alone: all that happened to one node, or to one field. */
export interface DraftChange {
  /** Stays the same for as long as the draft changes that node or field. */
  id: string;
  /** The asset or theme that it is listed under. */
  record: ContentRecord;
  edits: Edit[];
  /** For a new page, theme or piece of content: its id, and those of its new sections. */
  created: string[];
}

type Changed = Held & { isNew: boolean };

/** The changes that turn each base into its head. `sections` has every section that one of them lists. */
export function listChanges(records: Changed[], sections: Assets): DraftChange[] {
  const added = records.filter(({ isNew }) => isNew).map(({ head }) => head);
  const newSections = new Set(added.filter(isSectionRecord).map(({ id }) => id));
  const creations = added.flatMap((record): DraftChange[] => {
    if (isSectionRecord(record)) return [];
    // A theme and an asset may have the same id.
    const [id, parts] = isTheme(record)
      ? [`theme new ${record.id}`, []]
      : [`new ${record.id}`, record.section_ids.filter((part) => newSections.has(part))];
    return [{ id, record, edits: [], created: [record.id, ...parts] }];
  });
  const parts = new Set(creations.flatMap(({ created }) => created.slice(1)));
  const changed = records.filter(
    ({ head, isNew }) => !isNew || (isSectionRecord(head) && !parts.has(head.id)),
  );

  const changes = new Map<string, DraftChange>();
  // A section has to be made before a page can list it.
  for (const held of changed.toSorted((a, b) => Number(b.isNew) - Number(a.isNew))) {
    for (const edit of editsOf(held, sections)) {
      const id = subjectOf(edit, held, sections);
      const edits = [...(changes.get(id)?.edits ?? []), edit];
      changes.set(id, { id, record: held.head, edits, created: [] });
    }
  }
  return [...creations, ...changes.values()];
}

const isSectionRecord = (record: ContentRecord) => !isTheme(record) && isSection(record);

function editsOf({ base, head, isNew }: Changed, sections: Assets): Edit[] {
  if (isTheme(head)) {
    const values = Object.fromEntries(THEME_FIELDS.map((field) => [field, head[field]]));
    const themes = new Map(isTheme(base) ? [[base.id, base]] : []);
    return setThemeFields({ ...NO_RECORDS, themes }, head.id, values);
  }
  const before = base as Asset;
  const listed = [...before.section_ids, ...head.section_ids].flatMap(
    (id) => sections.get(id) ?? [],
  );
  // A merged list can hold two outlets. Publishing refuses that, but telling what has changed must not.
  const plain = listed.map((section) => ({ ...section, subtype: { id: 0, name: '' } }));
  const known = isNew ? [] : [...plain, before];
  return diff(new Map(known.map((asset) => [asset.id, asset])), new Map([[head.id, head]]));
}

/** A node that moves between sections, or becomes one, is the same subject where it leaves and arrives. */
function subjectOf(edit: Edit, { head, isNew }: Changed, sections: Assets): string {
  const rootOf = (section: string) => lastingId(section, sections.get(section)?.tree?.id ?? '');
  if (isNew) return `place ${rootOf(head.id)}`;

  switch (edit.op) {
    case 'create':
      return `place ${rootOf(edit.section.id)}`;
    case 'set-theme':
      return `theme ${edit.field} ${edit.theme}`;
    case 'set':
      return edit.node
        ? `values ${lastingId(edit.asset, edit.node)}`
        : `${edit.path[0]} ${edit.asset}`;
    default: {
      const [{ asset, slot }, id] =
        edit.op === 'move' ? [edit.to, edit.id] : [edit.at, edit.item.id];
      return `place ${slot ? lastingId(asset, id) : rootOf(id)}`;
    }
  }
}
