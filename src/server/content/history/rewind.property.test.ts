// Random work on two pages, and then each way of going back on one of them, through the real routes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff } from '../../../model/edits/diff.ts';
import { sectionsOf } from '../../../model/history/joined-sections.ts';
import { idsAtStake } from '../../../model/history/moves.ts';
import {
  goalOfRestore,
  goalOfUndo,
  withinBounds,
  withSides,
} from '../../../model/history/rewind.ts';
import {
  apply,
  indexAssets,
  insertItem,
  listHolding,
  newId,
  putTrees,
  relocate,
  removeItem,
  setValue,
  unlessRefused,
  walk,
} from '../../../model/index.ts';
import { node, slot } from '../../../model/testing/builders.ts';
import { startTestServer } from '../../testing/test-server.ts';
import { selectAssets, toAssets } from '../assets/read-assets.ts';

const { call, db, stored } = await startTestServer();

const all = async () => indexAssets(await toAssets(selectAssets(db)));
async function post(path, body, user = 'editor') {
  const reply = await call(user, 'POST', path, body);
  expect(reply.status, reply.body.meta.message).toBe(200);
  return reply.body;
}
const save = async (edits, user?) =>
  edits?.length &&
  post('/v1/edits', { steps: [{ id: newId(), label: 'Edit', edits }], only_listed: true }, user);

/** Its mark tells a node wherever it goes, whatever becomes of its id. */
const marked = (id, children = []) => node(id, children, { extended_data: { mark: newId() } });
const nodesOn = (assets, pages) =>
  pages
    .flatMap((page) => sectionsOf(assets, page).map((section) => ({ page, section })))
    .flatMap(({ page, section }) =>
      [...walk(section.tree)].map((found) => ({ page, asset: section.id, found })),
    );
const marksOn = (assets, pages) =>
  nodesOn(assets, pages).map(({ found }) => found.extended_data.mark);
const contentOf = (assets, page) =>
  JSON.stringify(
    sectionsOf(assets, page).map(({ tree }) => tree),
    (key, value) => (key === 'id' ? undefined : value),
  );

async function makePage() {
  const { subtype } = await stored('moon');
  const fields = { subtype_id: subtype.id, sur_ids: ['sur-brightpath'] };
  const [{ id }] = (await post('/v1/pages', { ...fields, is_cloneable_template: false })).pages;
  const trees = [0, 1].map(() => marked('r', [marked('n1', [marked('n2')]), marked('n3')]));
  await save(putTrees(await all(), undefined, { asset: id, before: null }, trees).edits);
  return id;
}

const act = fc.record({
  kind: fc.constantFrom('write', 'add', 'remove', 'move', 'move', 'move', 'lift'),
  picks: fc.tuple(fc.nat(), fc.nat()),
});

function editsOf(assets, pages, { kind, picks }) {
  const nodes = nodesOn(assets, pages);
  const [subject, other] = picks.map((pick) => nodes[pick % nodes.length]);
  if (!subject) return [];
  const { asset, found } = subject;
  const list = listHolding(assets, asset, found.id);
  const item = list ? { list, id: found.id } : { list: { asset: subject.page }, id: asset };
  if (kind === 'write')
    return [setValue(assets, { asset, node: found.id }, ['text', 't'], newId())];
  if (kind === 'add') return [insertItem(assets, slot(asset, found.id), marked(newId()))];
  if (kind === 'remove') return [removeItem(assets, item.list, item.id)];
  const to =
    kind === 'lift' ? { asset: other.page, before: null } : slot(other.asset, other.found.id);
  return relocate(assets, undefined, item, to).edits;
}

/** Takes turns between two people, so that no two acts read as one change. Answers the state after each. */
async function work(pages, acts) {
  const states = [await all()];
  for (const each of acts) {
    const edits = unlessRefused(() => {
      const made = editsOf(states.at(-1), pages, each);
      return diff(states.at(-1), apply(states.at(-1), made)).length > 0 ? made : [];
    });
    if (await save(edits, states.length % 2 ? 'designer' : 'editor')) states.push(await all());
  }
  return states;
}

/** What the overlay does. `pick` chooses among the changes since the page got its sections. */
async function rewind(kind, page, pick) {
  const now = await all();
  const { results } = (await call('qa', 'GET', `/v1/assets/${page}/history`)).body;
  const entries = withSides(now, results).slice(0, -1);
  const index = pick % entries.length;
  const entry = entries[index];
  const goal = unlessRefused(() =>
    kind === 'undo'
      ? goalOfUndo(page, now, entry)
      : goalOfRestore(page, now, entry.sides.after, entries.slice(0, index)),
  );
  if (!goal) return { entry, index };
  const { moves } = await post(`/v1/assets/${page}/moves`, {
    ids: idsAtStake(sectionsOf(now, page), sectionsOf(goal.assets, page)),
    since: kind === 'undo' ? entry.start_date_utc : entry.create_date_utc,
  });
  const bounds = { moves, shared: new Set(), leftOut: new Set() };
  await save(diff(now, withinBounds(page, now, goal, bounds).assets));
  return { entry, index };
}

const holds = (check) =>
  fc.assert(fc.asyncProperty(fc.array(act, { minLength: 2, maxLength: 6 }), fc.nat(), check), {
    seed: 20_250_228,
    numRuns: 12,
    endOnFailure: true,
  });

/** No node is doubled, and none of `kept` that was still there has gone. */
function expectWhole(before, after, pages, kept) {
  const [had, has] = [marksOn(before, pages), marksOn(after, pages)];
  expect(has).toEqual([...new Set(has)]);
  expect(has).toEqual(expect.arrayContaining(kept.filter((mark) => had.includes(mark))));
}

const SLOW = { timeout: 120_000 };

test('a restored page is what it was', SLOW, () =>
  holds(async (acts, pick) => {
    const page = await makePage();
    const states = await work([page], acts);
    const { index } = await rewind('restore', page, pick);
    expect(contentOf(await all(), page)).toBe(contentOf(states.at(-1 - index), page));
  }),
);

test.each(['restore', 'undo'])(
  '%s loses and doubles nothing that moved between pages',
  SLOW,
  (kind) =>
    holds(async (acts, pick) => {
      const pages = [await makePage(), await makePage()];
      const states = await work(pages, acts);
      const { entry } = await rewind(kind, pages[0], pick);
      // Undoing the change that brought the page its first sections takes those away.
      const first =
        kind === 'undo'
          ? [...marksOn(entry.sides.before, [pages[0]]), ...marksOn(states[0], [pages[1]])]
          : marksOn(states[0], pages);
      const after = await all();
      expectWhole(
        states.at(-1),
        after,
        pages,
        first.filter((mark) => marksOn(states[0], pages).includes(mark)),
      );
      expect(contentOf(after, pages[1])).toBe(contentOf(states.at(-1), pages[1]));
    }),
);

test('a revert loses and doubles nothing that has moved', SLOW, () =>
  holds(async (acts, pick) => {
    const pages = [await makePage(), await makePage()];
    const states = await work(pages, acts);
    const [first, last] = [states[0], states.at(-1)];
    const changed = [...pages, ...nodesOn(last, pages).map(({ asset }) => asset)].filter(
      (id) => first.has(id) && first.get(id).version < last.get(id).version,
    );
    fc.pre(changed.length > 0);
    const { id, version } = first.get(changed[pick % changed.length]);
    await post(`/v1/assets/${id}/version/${version}/save`, { excluded_sections: [] });
    expectWhole(last, await all(), pages, marksOn(first, pages));
  }),
);
