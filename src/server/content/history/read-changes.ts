// Turns saves into the changes that a person would count.
import type { PageChange } from '../../../api/operations/history.ts';
import { diff } from '../../../model/edits/diff.ts';
import {
  type Asset,
  changedFieldsOf,
  indexAssets,
  isEqual,
  isPage,
  lastingId,
  unlessRefused,
  walk,
} from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';
import { type Creation, findCreation } from '../versions/creation.ts';
import { readSnapshots } from '../versions/snapshots.ts';
import type { Save } from './timeline.ts';

const CHANGES_PER_PAGE = 20;
const SAVES_AT_ONCE = 50;
/** A page of changes ends here, even in the middle of a long run of typing. */
const MAX_SAVES = 1000;
const MAX_PAUSE_MS = 60_000;

/** The newest changes among `saves`, newest first, and the id of the change before them. */
export async function readChanges(db: Db, pageId: string, saves: Save[]) {
  const creation = await findCreation(db, pageId);
  const newestFirst = saves.toReversed();
  const runs: PageChange[][] = [];
  let count = 0;
  for await (const save of withSnapshots(db, newestFirst.slice(0, MAX_SAVES))) {
    const run = runs.at(-1);
    const later = run?.at(-1);
    if (run && later && leadsInto(save, later, pageId, creation)) run.push(save);
    else if (runs.length < CHANGES_PER_PAGE) runs.push([save]);
    else break;
    count++;
  }
  return { results: runs.flatMap(toChanges), earlier: newestFirst[count]?.id };
}

async function* withSnapshots(db: Db, saves: Save[]): AsyncGenerator<PageChange> {
  for (let start = 0; start < saves.length; start += SAVES_AT_ONCE) {
    const batch = saves.slice(start, start + SAVES_AT_ONCE);
    const read = await readSnapshots(
      db,
      batch.flatMap(({ before, after }) => [...before, ...after]),
    );
    for (const { id, user, date, before, after } of batch) {
      const at = date.toISOString();
      yield {
        id,
        user,
        start_date_utc: at,
        create_date_utc: at,
        before: read(before),
        after: read(after),
      };
    }
  }
}

/** Whether two saves in a row are parts of one thing: making the page, typing in one place, or a cut and its paste. */
function leadsInto(earlier: PageChange, later: PageChange, pageId: string, creation?: Creation) {
  const page = later.after.find(({ id }) => id === pageId);
  if (page && creation && page.version <= creation.lastVersion) return true;

  const pause = Date.parse(later.create_date_utc) - Date.parse(earlier.create_date_utc);
  if (earlier.user.id !== later.user.id || pause > MAX_PAUSE_MS) return false;
  const typedIn = valueSetBy(earlier);
  return typedIn ? typedIn === valueSetBy(later) : isCutAndPaste(earlier, later);
}

/** The one text or setting of a node that a save changed, if it changed nothing else. */
function valueSetBy({ before, after }: PageChange): string | undefined {
  if (before.length !== 1 || after.length !== 1) return undefined;
  const edits = unlessRefused(() => diff(indexAssets(before), indexAssets(after))) ?? [];
  const [value, ...others] = new Set(
    edits.map((edit) => {
      if (edit.op !== 'set' || edit.node === undefined) return undefined;
      // A node's first text comes with the object that holds its texts.
      const [part, key = Object.keys(edit.to ?? edit.from ?? {}).join()] = edit.path;
      return JSON.stringify([edit.asset, edit.node, part, key]);
    }),
  );
  return others.length === 0 ? value : undefined;
}

function isCutAndPaste(cut: PageChange, paste: PageChange): boolean {
  const taken = onlyIn(cut.before, cut.after);
  return (
    taken.length > 0 &&
    onlyIn(cut.after, cut.before).length === 0 &&
    isEqual(taken, onlyIn(paste.after, paste.before))
  );
}

/** The lasting ids of the nodes that the page shows on one side of a save, and not on the other. */
function onlyIn(side: Asset[], other: Asset[]): string[] {
  const others = new Set(nodesOn(other));
  return nodesOn(side).filter((id) => !others.has(id));
}

function nodesOn(side: Asset[]): string[] {
  const page = side.find(isPage);
  return side
    .filter(({ id }) => page?.section_ids.includes(id) ?? true)
    .flatMap(({ id, tree }) => (tree ? [...walk(tree)].map((node) => lastingId(id, node.id)) : []));
}

/** A run of saves as one change. If its last save took back the rest, that is a change of its own. */
function toChanges([last, ...rest]: PageChange[]): PageChange[] {
  if (!last) return [];
  const whole = rest.reduce(join, last);
  const after = indexAssets(whole.after);
  const isUnchanged = (asset: Asset) =>
    changedFieldsOf(asset, after.get(asset.id) ?? asset).length === 0;
  const isTakenBack = whole.before.length === whole.after.length && whole.before.every(isUnchanged);
  return isTakenBack ? [last, ...toChanges(rest)] : [whole];
}

function join(later: PageChange, earlier: PageChange): PageChange {
  const touched = indexAssets(earlier.after);
  return {
    ...later,
    start_date_utc: earlier.start_date_utc,
    before: [...earlier.before, ...later.before.filter(({ id }) => !touched.has(id))],
    after: [...indexAssets([...earlier.after, ...later.after]).values()],
  };
}
