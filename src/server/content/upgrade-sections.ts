// Finds an app's nodes that are older than their components, and puts their upgrades in a draft.
import { createUpgrader, versionOf } from '../../model/components/upgrade.ts';
import { type Asset, type Catalogue, DELETED_STATUS, newId, walk } from '../../model/index.ts';
import { inBatches } from '../db/in-batches.ts';
import type { Db } from '../db/tables.ts';
import { insertDraft } from '../drafts/progress.ts';
import { draftTarget } from '../drafts/target.ts';
import { IS_SECTION, selectAssets, toAssets } from './assets/read-assets.ts';
import { ACETATE, asSystem, commit } from './commit/commit.ts';

const SECTIONS_AT_ONCE = 100;
export const UPGRADE_TITLE = 'Update components';

export interface Outdated {
  component: string;
  version: number;
  nodes: number;
  /** The ids of the sections that hold them. */
  sections: Set<string>;
}

export interface Survey {
  outdated: Outdated[];
  /** The nodes whose migration has failed. They stay as they are. */
  failures: { section: Asset; node?: string; message: string }[];
  /** The ids of the sections that an upgrade would change. */
  upgradable: string[];
}

/** Reads the app's live sections that are not Deleted, and changes nothing. */
export async function surveySections(db: Db, app: string, catalogue: Catalogue): Promise<Survey> {
  const outdated = new Map<string, Outdated>();
  const failures: Survey['failures'] = [];
  const upgradable: string[] = [];

  for await (const section of readSections(db, app)) {
    if (!section.tree) continue;
    const { upgrade, isOutdated } = createUpgrader(catalogue.values(), ({ message }, node) =>
      failures.push({ section, node: node.id, message }),
    );
    for (const node of [...walk(section.tree)].filter(isOutdated)) {
      const [component, version] = [node.settings?.component ?? '', versionOf(node)];
      const key = `${component} ${version}`;
      const found = outdated.get(key) ?? { component, version, nodes: 0, sections: new Set() };
      outdated.set(key, {
        ...found,
        nodes: found.nodes + 1,
        sections: found.sections.add(section.id),
      });
    }
    if (upgrade(section.tree) !== section.tree) upgradable.push(section.id);
  }
  const inOrder = [...outdated.values()].sort(
    (a, b) => a.component.localeCompare(b.component) || a.version - b.version,
  );
  return { outdated: inOrder, failures, upgradable };
}

async function* readSections(db: Db, app: string) {
  const sections = selectAssets(db)
    .where('asset.product_id', '=', app)
    .where('asset.status_id', '!=', DELETED_STATUS)
    .where(IS_SECTION)
    .orderBy('asset.id')
    .limit(SECTIONS_AT_ONCE);
  let batch = await toAssets(sections);
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield* batch;
    batch = await toAssets(sections.where('asset.id', '>', last.id));
  }
}

/** Makes one draft that upgrades these sections as they stand now, all or nothing. Answers its id. */
export function draftUpgrade(db: Db, app: string, catalogue: Catalogue, ids: string[]) {
  // The survey has told of the failures.
  const { upgrade } = createUpgrader(catalogue.values(), () => {});
  return db.transaction().execute(async (trx) => {
    const row = { id: newId(), product_id: app, title: UPGRADE_TITLE };
    const target = draftTarget(trx, await insertDraft(trx, row, ACETATE), 'saveEdits');
    for (const batch of inBatches(ids, SECTIONS_AT_ONCE)) {
      const stored = await target.lock(batch, []);
      const assets = [...stored.assets.values()].map((section) => ({
        ...section,
        tree: section.tree && upgrade(section.tree),
      }));
      await commit(target, [{ assets, edits: [] }], asSystem(ACETATE));
    }
    return row.id;
  });
}
