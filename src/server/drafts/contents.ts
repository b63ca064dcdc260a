// What a draft would publish, and where each part of that belongs.
import type { DraftChange, DraftSubject } from '../../api/operations/drafts.ts';
import { listChanges } from '../../model/drafts/changes.ts';
import { type ContentRecord, isTheme, nameOf } from '../../model/drafts/merge-records.ts';
import { type Assets, indexAssets, isEqual } from '../../model/index.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import type { Db } from '../db/tables.ts';
import {
  type HeldRecord,
  isChanged,
  isHeldAsset,
  isHeldSection,
  kindOf,
  selectHeld,
  toHeld,
} from './held-records.ts';
import { findListers } from './listers.ts';

export interface Contents {
  /** All that the draft holds. */
  held: HeldRecord[];
  /** What it would publish. A new section that no page lists any longer is not among it. */
  changed: HeldRecord[];
  /** The held assets' heads, and every section of a page whose list has changed. */
  assets: Assets;
  /** What a held record is listed under: for a section, its page. */
  subjectOf(record: ContentRecord): DraftSubject;
}

export const toSubject = (record: ContentRecord): DraftSubject => ({
  kind: kindOf(record),
  id: record.id,
  title: nameOf(record),
});

export async function readContents(live: Db, draftId: string): Promise<Contents> {
  const held = await toHeld(selectHeld(live, draftId));
  const pages = held.filter(isHeldAsset);
  const listed = new Set(pages.flatMap(({ head }) => head.section_ids));
  const isDropped = (record: HeldRecord) =>
    record.isNew && isHeldSection(record) && !listed.has(record.head.id);

  const relisted = pages.filter(({ base, head }) => !isEqual(base.section_ids, head.section_ids));
  const sections = await readAssetsInOrder(
    live,
    relisted.flatMap(({ base, head }) => [...base.section_ids, ...head.section_ids]),
  );
  const pageOf = await findPages(live, held);
  return {
    held,
    changed: held.filter((record) => isChanged(record) && !isDropped(record)),
    assets: indexAssets([...sections, ...pages.map(({ head }) => head)]),
    subjectOf: (record) => (!isTheme(record) && pageOf.get(record.id)) || toSubject(record),
  };
}

/** Each section's page: in the draft, or else live, or else where it last was. Later entries know better. */
async function findPages(live: Db, held: HeldRecord[]): Promise<Map<string, DraftSubject>> {
  const sections = held.filter(isHeldSection);
  const listers = await findListers(
    live,
    sections.map(({ head }) => head.id),
  );
  const unlisted = sections.filter(({ head }) => !listers.has(head.id));
  const lastPages = indexAssets(
    await readAssetsInOrder(
      live,
      unlisted.flatMap(({ pageId }) => pageId ?? []),
    ),
  );

  const pages = new Map<string, DraftSubject>();
  for (const { head, pageId = '' } of sections) {
    const page = listers.get(head.id) ?? lastPages.get(pageId);
    if (page) pages.set(head.id, { kind: 'asset', id: page.id, title: page.title });
  }
  for (const side of ['base', 'head'] as const) {
    for (const { [side]: page, head } of held) {
      for (const id of isTheme(page) ? [] : page.section_ids) pages.set(id, toSubject(head));
    }
  }
  return pages;
}

export function changesOf({ changed, assets, subjectOf }: Contents): DraftChange[] {
  return listChanges(changed, assets).map(({ record, ...change }) => ({
    ...change,
    subject: subjectOf(record),
  }));
}
