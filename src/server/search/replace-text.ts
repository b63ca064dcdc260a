import { ApiError, type Input } from '../../api/index.ts';
import { brokenChecks } from '../../model/checks/check-content.ts';
import { validateSettings } from '../../model/components/schemas/validate-settings.ts';
import { toDraftTitle } from '../../model/drafts/draft-rules.ts';
import {
  type Asset,
  type ComponentDefinition,
  definitionOf,
  EditRefused,
  indexNodes,
  isEqual,
  nameOf,
  type Problem,
  type SetEdit,
  type TreeNode,
  writePath,
} from '../../model/index.ts';
import type { Hit } from '../../model/search/hits.ts';
import { MAX_HITS, MAX_SEARCH_LENGTH } from '../../model/search/limits.ts';
import { linksLeftBy, replaceHits } from '../../model/search/replace-hits.ts';
import { requirePermission } from '../admin/users/permissions.ts';
import { readAssetsInOrder } from '../content/assets/read-assets.ts';
import { commit, StepRefused } from '../content/commit/commit.ts';
import { idForRequest } from '../db/id-for-request.ts';
import { inBatches } from '../db/in-batches.ts';
import type { Db } from '../db/tables.ts';
import { findAudience } from '../delivery/audience.ts';
import { lockDraft } from '../drafts/catch-up.ts';
import { findListers } from '../drafts/listers.ts';
import { insertDraft } from '../drafts/progress.ts';
import { type DraftRow, draftExists, readDraft, requireOfApp } from '../drafts/read-drafts.ts';
import { draftTarget } from '../drafts/target.ts';
import type { Context, Handler } from '../http/handler.ts';
import { notifyTeam } from '../team/events.ts';
import { upgraderOf } from './catalogue.ts';
import { findHolders, hitsIn, prepareSearch, type Search } from './find-hits.ts';
import { readLinkTargets } from './links.ts';

/** Applying an edit costs more as a commit holds more assets. */
const ASSETS_AT_ONCE = 100;

const tooMany = () =>
  new ApiError(
    422,
    `One replace may change at most ${MAX_HITS.toLocaleString('en')} places, and there are more. Narrow the search. Nothing was changed.`,
  );

export const replaceText: Handler<'replaceText'> = async (input, context) => {
  const { find, replace, only } = input;
  const { live, user } = context;
  const { app } = await findAudience(live, input.app, user);
  await requirePermission({ db: live, user }, 'content.edit', app.id);
  if (replace.length > MAX_SEARCH_LENGTH || /[\n\r]/.test(replace))
    throw new ApiError(
      400,
      `A replacement is one line of at most ${MAX_SEARCH_LENGTH} characters.`,
    );
  if (only && only.length > MAX_HITS) throw tooMany();

  const { draft, isNew, isRepeat } = await openDraft(context, app.id, input);
  if (isRepeat) return { draft: await readDraft(live, draft.id), replaced: 0, missed: 0 };
  const target = draftTarget(live, draft, 'replaceText');
  const search = await prepareSearch(target.db, app.id, find, input);
  const ids = only
    ? [...new Set(only.map(({ asset }) => asset))]
    : await findAll(target.db, search);
  const chosen = only && new Set(only.map(({ id }) => id));

  let replaced = 0;
  for (const batch of inBatches(ids, ASSETS_AT_ONCE)) {
    const steps = [];
    for (const asset of await readAssetsInOrder(target.db, batch)) {
      const hits = hitsIn(asset, search).filter(({ id }) => chosen?.has(id) ?? true);
      replaced += hits.length;
      const edits = await editsFor(target.db, asset, hits, replace, search);
      if (edits.length > 0) steps.push({ edits });
    }
    await commit(target, steps, user).catch(async (error) => {
      if (!(error instanceof StepRefused) || error.status === 403) throw error;
      throw await refusalIn(target.db, (error.step.edits[0] as SetEdit).asset, error);
    });
  }

  if (isNew && draft.revision === 0) throw new ApiError(422, whyUnchanged(input, replaced));
  if (isNew) await notifyTeam(live, { operation: 'createDraft' });
  return {
    draft: await readDraft(live, draft.id),
    replaced,
    missed: (chosen?.size ?? replaced) - replaced,
  };
};

/** The draft that the request names, or else a new one, which a repeat of the request finds again. */
async function openDraft(
  { live, user, draft: visited }: Context<'replaceText'>,
  product_id: string,
  { find, replace, request_key, draft: named = visited }: Input<'replaceText'>,
): Promise<{ draft: DraftRow; isNew?: boolean; isRepeat?: boolean }> {
  if (named !== undefined) {
    const draft = await lockDraft(live, named);
    requireOfApp(draft, product_id);
    return { draft };
  }

  const id = await idForRequest(live, user, request_key, [product_id, find, replace]);
  if (await draftExists(live, id)) return { draft: await lockDraft(live, id), isRepeat: true };

  const words = replace === '' ? `Remove "${find}"` : `Replace "${find}" with "${replace}"`;
  const title = toDraftTitle(words.replace(/\s+/g, ' '));
  return { draft: await insertDraft(live, { id, product_id, title }, user), isNew: true };
}

async function editsFor(db: Db, asset: Asset, hits: Hit[], text: string, search: Search) {
  const follow = await readLinkTargets(db, search.app, linksLeftBy(hits, text));
  const pageWithSlug = (name: string) => follow({ name, maybeSlug: true })?.id;
  try {
    const edits = replaceHits(asset, hits, { text, pageWithSlug });
    refuseBrokenSettings(asset, edits, search);
    return edits;
  } catch (error) {
    throw error instanceof EditRefused ? await refusalIn(db, asset.id, error) : error;
  }
}

async function findAll(db: Db, search: Search): Promise<string[]> {
  const { holders, isPartial } = await findHolders(db, search);
  if (isPartial) throw tooMany();
  return holders.map(({ id }) => id);
}

function whyUnchanged({ find, only }: Input<'replaceText'>, replaced: number): string {
  if (replaced > 0) return 'The replacement is the same as what is there, so nothing was changed.';
  if (!only) return `"${find}" was not found, so nothing was changed.`;
  return only.length > 0
    ? 'Those texts have changed since they were found, so nothing was replaced. Search again.'
    : 'No place was chosen, so nothing was changed.';
}

/** `commit` knows no schemas, and nobody is looking at the form that would show the mistake. */
function refuseBrokenSettings(asset: Asset, edits: SetEdit[], { schemas }: Search) {
  const { catalogue } = schemas;
  const { upgrade } = upgraderOf(schemas);
  const nodes = indexNodes(asset.tree);
  const ofSettings = edits.filter(({ path }) => path[0] === 'settings');
  for (const id of new Set(ofSettings.map(({ node = '' }) => node))) {
    const node = nodes.get(id)?.node;
    const definition = node && definitionOf(catalogue, node);
    if (!node || !definition) continue;
    const changed = ofSettings
      .filter((edit) => edit.node === id)
      .reduce((each, { path, to }) => writePath(each, path, to), node);
    const known = problemsOf(definition, upgrade(node));
    const problem = problemsOf(definition, upgrade(changed)).find(
      (each) => !known.some((other) => isEqual(other, each)),
    );
    if (problem) throw new EditRefused('invalid', `${nameOf(catalogue, node)}: ${problem.message}`);
  }
}

function problemsOf(definition: ComponentDefinition, node: TreeNode): Problem[] {
  const { component, _editor, ...settings } = node.settings ?? {};
  return [
    ...validateSettings(definition.settings ?? {}, settings),
    ...brokenChecks(definition, settings).map((message) => ({ path: [], message })),
  ];
}

async function refusalIn(db: Db, id: string, { message }: Error): Promise<ApiError> {
  const page = (await findListers(db, [id])).get(id) ?? (await readAssetsInOrder(db, [id]))[0];
  return new ApiError(422, `It cannot be replaced on "${page?.title}". ${message}`);
}
