import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../../mocks/app/catalogue/index.ts';
import { isSection, newId, setFields, walk } from '../../model/index.ts';
import { createFinder } from '../../model/search/hits.ts';
import { MAX_HITS } from '../../model/search/limits.ts';
import { passagesOf } from '../../model/search/passages.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { migrate } from '../db/migrate.ts';
import { asOfDraft } from '../drafts/as-of-draft.ts';
import { APP, drafting, refusal } from '../testing/drafting.ts';
import { PAGES, randomWriter } from '../testing/random-writer.ts';
import { startTestServer } from '../testing/test-server.ts';
import { sample } from '../testing/uploads.ts';
import { readSchemas } from './catalogue.ts';

const server = await startTestServer();
const { call, db, stored } = server;
const { as, start, read, publish, pupil } = drafting(server);
const admin = as('admin');

const find = (text, options = {}, writer = admin) => writer.call('findText', { text, ...options });
const snippets = async (...search) => (await find(...search)).results.map(({ snippet }) => snippet);

/** Adds a section of these nodes to a page, and answers its id. */
async function addSection(page, nodes, writer = admin) {
  const content = nodes.map(([component, text, settings], index) => ({
    id: `n${index}`,
    settings: { component, ...settings },
    text,
  }));
  const tree = { id: 'root', settings: { component: 'Band' }, slotMap: { content } };
  const section = { id: newId(), product_id: APP, title: 'Added', tree };
  const at = { asset: page, before: null };
  await writer.save({ op: 'create', section }, { op: 'insert', at, item: { id: section.id } });
  return section.id;
}
const text = (words) => ['Text', { text: words }];
const question = (...choices) => ['QuizQuestion', { question: 'Which?' }, { choices }];

describe('find', () => {
  test('answers the place of each hit, in reading order', async () => {
    const section = await addSection('moon', [
      text('Una lección de ZÉBRA'),
      question({ label: 'A zebra', correct: true }, { label: 'Zebras' }),
    ]);
    const { body } = await call('qa', 'GET', `/v1/search?app=${APP}&text=zebra`);
    expect(body.total).toBe(3);
    expect(body.results).toMatchObject([
      { asset: section, node: 'n0', path: ['text', 'text'], snippet: 'Una lección de ZÉBRA' },
      { node: 'n1', path: ['settings', 'choices', '0', 'label'], match: { start: 2, end: 7 } },
      { node: 'n1', snippet: 'Zebras', component: 'QuizQuestion', page: { id: 'moon' } },
    ]);
    expect(await snippets('zebra', { match_case: true })).toEqual(['A zebra']);
    expect(await snippets('zebra', { per_page: 2, page: 2 })).toEqual(['Zebras']);
    expect(await find('zebra', { stop_at: 2 })).toMatchObject({ total: 2, is_partial: true });
    expect((await call(undefined, 'GET', '/v1/search?text=zebra')).status).toBe(401);
  });

  test.each(['算数', '数', 'ő', "o'c", '\\%_', 'a & b:*', '🐸'])('finds %s', async (wanted) => {
    const words = `xq${wanted}xq`;
    await addSection('moon', [text(words), text(`${'long '.repeat(5000)}${words}`)]);
    const found = await snippets(wanted, { per_page: MAX_HITS, match_accents: true });
    expect(found.filter((snippet) => snippet.endsWith(words))).toHaveLength(2);
  });

  test('passes over names, ids and choices, and needs the catalogue for words in settings', async () => {
    await addSection('moon', [question({ label: 'Okapi' })]);
    for (const code of ['QuizQuestion', 'fractions-plan', 'narrow'])
      expect([code, ...(await snippets(code))]).toEqual([code]);

    await db.deleteFrom('catalogues').execute();
    expect(await find('okapi')).toMatchObject({ total: 0, has_catalogue: false });
    expect(await refusal(as('qa').call('saveCatalogue', { components: [] }))).toMatch(/^403/);
    expect(await refusal(admin.call('saveCatalogue', { components: [{}] }))).toBe(
      '422 Entry 1 of the catalogue has no id.',
    );
    await as('editor').call('saveCatalogue', { components: catalogue });
    expect(await snippets('okapi')).toEqual(['Okapi']);
  });

  test('filters by component, status and language, and leaves out what is on no page', async () => {
    const section = await addSection('moon', [text('okapi 1'), ['Heading', { text: 'okapi 2' }]]);
    await addSection('ratios', [text('okapi 3')]);
    await admin.call('updateMetadata', { id: 'ratios', language: 'es-ES' });
    await admin.call('setStatus', { id: 'moon', status_id: 2 });
    expect(await snippets('okapi', { component: 'Heading' })).toEqual(['okapi 2']);
    expect(await snippets('okapi', { status_id: 2 })).toEqual(['okapi 1', 'okapi 2']);
    expect(await snippets('okapi', { language: 'es-es' })).toEqual(['okapi 3']);
    expect(await snippets('okapi', { app: 'number-nook' })).toEqual([]);

    await admin.call('setStatus', { id: 'ratios', status_id: 5, reason_id: 7 });
    await admin.save({ op: 'remove', at: { asset: 'moon', before: null }, item: { id: section } });
    expect(await snippets('okapi')).toEqual([]);
    expect(await snippets('okapi', { status_id: 5 })).toEqual(['okapi 3']);
  });

  test("goes by the app's schema in public info", async () => {
    const { config } = (await admin.call('readAppConfig', { id: APP })).app_config;
    const properties = { level: { enum: ['Key okapi'] }, author: { type: 'string' } };
    const schemas = { 'page-public': { properties } };
    await admin.call('saveAppConfig', { id: APP, config: { ...config, schemas } });
    const public_info = { level: 'Key okapi', author: 'Okapi', note: 'An okapi' };
    await admin.call('updatePublicInfo', { id: 'moon', public_info });
    expect(await snippets('okapi')).toEqual(['Okapi', 'An okapi']);
  });

  test.each(['', '  ', '\u200b'])('refuses the empty search "%s"', async (wanted) => {
    expect(await refusal(find(wanted))).toBe('400 Type a word, or part of one, to find.');
  });
});

describe('replace', () => {
  const replace = (input, writer = as('editor')) => writer.call('replaceText', input);
  const drafts = async () => (await admin.call('listDrafts', {})).drafts.length;

  test('makes a draft, which is published and rolled back as one', async () => {
    await addSection('moon', [question({ label: 'A frog' }, { label: 'A toad' })]);
    await admin.call('updateMetadata', { id: 'ratios', title: 'Frog ratios' });
    const before = await snippets('frog');
    const { draft, replaced } = await replace({ find: 'frog', replace: 'newt' });
    expect([draft.title, replaced]).toEqual(['Replace "frog" with "newt"', before.length]);
    expect(await snippets('frog')).toEqual(before);
    expect(await snippets('frog', {}, as('editor', draft.id))).toEqual([]);
    expect(JSON.stringify((await pupil('/lesson/fractions')).body)).not.toContain('newt');

    await publish(draft.id);
    expect(JSON.stringify((await pupil('/lesson/fractions')).body)).toContain('A newt sits');
    expect((await stored('ratios')).title).toBe('newt ratios');
    await publish((await admin.call('rollBackDraft', { id: draft.id })).draft.id);
    expect(await snippets('frog')).toEqual(before);
  });

  test('changes only the chosen hits, in batches, and none whose text has changed', async () => {
    const first = await addSection('moon', [text('okapi, okapi and okapi'), text('okapi 2')]);
    await addSection('ratios', [text('okapi 3')]);
    const { results } = await find('okapi');
    const [, second, , stale] = results.filter(({ asset }) => asset === first);
    await admin.write([first, 'n1', 'text', 'text'], 'An okapi 2');

    const change = { find: 'okapi', replace: 'yak' };
    const { draft, ...counts } = await replace({ ...change, only: [second, stale] });
    expect(counts).toMatchObject({ replaced: 1, missed: 1 });
    const rest = results.filter(({ asset }) => asset !== first);
    await replace({ ...change, only: rest, draft: draft.id });
    expect((await snippets('yak', {}, as('qa', draft.id))).sort()).toEqual([
      'okapi, yak and okapi',
      'yak 3',
    ]);
  });

  test('in a draft, it finds what the draft holds and adds to it', async () => {
    const draft = await start();
    await addSection('moon', [text('okapi')], draft);
    expect((await replace({ find: 'okapi', replace: 'yak' }, draft)).draft.id).toBe(draft.id);
    expect(await snippets('yak', {}, draft)).toEqual(['yak']);
  });

  test('sent again with its key, it makes one draft', async () => {
    const input = { find: 'frog', replace: 'frogs', request_key: 'once' };
    const [first, second] = [await replace(input), await replace(input)];
    expect(second.draft).toEqual(first.draft);
  });

  test.each([
    ['/Showers', 'water-cycle'],
    ['/water-cycle', 'water-cycle'],
    ['/lesson/ratios', 'ratios'],
    ['/nowhere', null],
    ['https://example.com/', null],
  ])('a link to a page that now leads to %s names the page %s', async (href, page) => {
    const draft = await start('admin');
    await draft.call('createSlug', { asset_id: 'water-cycle', slug: 'showers' });
    const section = await addSection('moon', [linking('/pages/okapi', { page: 'okapi' })], draft);
    await replace({ find: '/pages/okapi', replace: href, in_addresses: true }, draft);

    const [paragraph] = (await draft.node(section, 'n0')).text.body.doc.content;
    expect(paragraph.content[0].marks[0].attrs).toEqual({ href, page });
  });

  test('a refusal names its cause, and leaves no draft', async () => {
    await addSection('moon', [text('qz '.repeat(MAX_HITS + 1))]);
    await admin.call('updateMetadata', { id: 'ratios', title: 'Okapi' });
    const count = await drafts();
    for (const [input, message] of [
      [{ find: ' ', replace: 'a' }, /^400 Type a word/],
      [{ find: 'qz', replace: 'a' }, /^422 One replace may change at most 5,000 places/],
      [{ find: 'nowhere at all', replace: 'a' }, /^422 "nowhere at all" was not found/],
      [{ find: 'Okapi', replace: 'Okapi' }, /^422 The replacement is the same/],
      [{ find: 'Okapi', replace: '' }, /^422 It cannot be replaced on "Okapi"\. .*[Tt]itle/],
      [{ find: '\\cancel', replace: '\\cancle', in_maths: true }, /could not be drawn/],
      [{ find: '/search', replace: 'no address', in_addresses: true }, /^422 It cannot be/],
    ])
      expect(await refusal(replace(input))).toMatch(message);
    expect(await refusal(replace({ find: 'frog', replace: 'a' }, as('qa')))).toMatch(/^403/);
    expect(await drafts()).toBe(count);
    expect(await find('qz')).toMatchObject({ total: MAX_HITS, is_partial: true });
  });
});

const button = (to) => ['Button', { label: 'Go' }, { to }];
const linking = (href, more = {}) => {
  const content = [
    { type: 'text', text: 'See', marks: [{ type: 'link', attrs: { href, ...more } }] },
  ];
  const doc = { type: 'doc', content: [{ type: 'paragraph', content }] };
  return ['RichText', { body: { format: 'proseMirror', doc } }];
};

describe('used on', () => {
  const usersOf = async (name, id, writer = admin) =>
    (await writer.call(name, { id })).results.map(({ id, how }) => `${id} ${how}`);

  test('a page is used by what lists it, and by links to its id, its slug or a former slug', async () => {
    const before = await usersOf('listUsages', 'water-cycle');
    expect(before.some((user) => user.endsWith('contains'))).toBe(true);
    await admin.call('createSlug', { asset_id: 'water-cycle', slug: 'puddles' });
    await addSection('moon', [linking('/Puddles?from=moon#top')]);
    await addSection('ratios', [button({ asset: 'water-cycle' })]);
    await addSection('shadows', [text('water-cycle'), ['Heading', {}, { anchor: 'water-cycle' }]]);
    const [{ id }] = (await stored('water-cycle')).slugs;
    await admin.call('updateSlug', { id, slug: 'rain' });
    const draft = await start();
    await addSection('about', [button({ url: '/lesson/water-cycle' })], draft);

    const added = async (writer?) =>
      (await usersOf('listUsages', 'water-cycle', writer)).filter((user) => !before.includes(user));
    expect((await added()).sort()).toEqual(['moon links', 'ratios links']);
    expect((await added(draft)).sort()).toEqual(['about links', 'moon links', 'ratios links']);
  });

  test('a component, a theme and a template are used by the pages that they draw', async () => {
    const before = await usersOf('listComponentUsages', 'NumberLine');
    expect(before).toContain('fractions shows');
    await addSection('about', [['NumberLine'], ['NumberLine']]);
    expect(await usersOf('listComponentUsages', 'NumberLine')).toHaveLength(before.length + 1);

    await admin.call('attachTheme', { pageId: 'moon', themeId: 'theme-slate' });
    expect(await usersOf('listThemeUsages', 'theme-slate')).toContain('moon drawn');
    const { levels } = (await pupil('/lesson/fractions')).body.page;
    expect(await usersOf('listUsages', levels.template)).toContain('fractions drawn');
  });
});

describe('the content report', () => {
  const report = async (input = {}, writer = admin) =>
    (await writer.call('readContentReport', input)).results.map(
      ({ page, kind, message }) => `${page.id} ${kind}: ${message}`,
    );
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

  test('tells of each kind of fault, at its place, as of a draft', async () => {
    const before = await report();
    const draft = await start('admin');
    const section = await addSection(
      'moon',
      [
        linking('/no-such-page'),
        linking('/lesson/shadows'),
        button({ asset: 'gone' }),
        text('{{asset.titel}} {{route.query.q}} {{nothing.here}}'),
        ['NumberLine', { prompt: 'Pick a mark on the line.' }, { parts: 99 }],
        question({ label: 'a' }, { label: 'b' }),
        ['Ticker'],
        ...['/search', '/files/a.pdf', '/a.pdf', 'https://elsewhere.test/x', '#top'].map(linking),
      ],
      draft,
    );
    for (const [id, days] of Object.entries({ ratios: 5, about: 90 }))
      await draft.call('updatePublicInfo', { id, public_info: { available_until: inDays(days) } });
    const page = { subtype_id: 107, sur_ids: ['sur-brightpath'], is_cloneable_template: false };
    const [{ id: orphan }] = (await draft.call('createPage', page)).pages;

    expect(await report()).toEqual(before);
    const added = (await report({}, draft)).filter((finding) => !before.includes(finding));
    expect(added.filter((finding) => finding.startsWith('moon'))).toEqual([
      'moon link: It links to /no-such-page, where there is no page.',
      expect.stringMatching(
        /^moon link: It links to ".*", which pupils do not get: it is not Active/,
      ),
      'moon link: It names a page that does not exist.',
      'moon binding: {{asset.titel}} leads nowhere, so pupils see a blank.',
      'moon binding: {{nothing.here}} leads nowhere, so pupils see a blank.',
      'moon setting: Equal parts: Enter 12 or less.',
      'moon example: "Pick a mark on the line." is still the example\'s text.',
      'moon rule: No answer is marked as correct.',
      expect.stringMatching(/^moon archived: /),
    ]);
    expect(added.filter((finding) => finding.includes('expiring'))).toEqual([
      expect.stringMatching(new RegExp(`^ratios expiring: .* after ${inDays(5)}`)),
    ]);
    expect(added).toContain(`${orphan} unlinked: No page links to it or lists it.`);

    const { results } = await draft.call('readContentReport', {
      only: 'moon',
      host_scopes: 'nothing',
    });
    expect(results.filter(({ kind }) => kind === 'binding')).toMatchObject([
      { asset: section, node: 'n3', where: 'Band › Text', page: { id: 'moon' } },
    ]);
    await addSection('moon', [linking(`/pages/${orphan}`)], draft);
    expect(await report({ only: orphan }, draft)).not.toContainEqual(
      expect.stringContaining('unlinked'),
    );
  });

  test('tells of a picture without alt text and a video without captions', async () => {
    const upload = async (name) =>
      (await admin.call('uploadMedia', { file: new File([sample(name)], name) })).asset;
    const [picture, video] = [await upload('animated.png'), await upload('clip.mp4')];
    await addSection('ratios', [
      ['Image', {}, { src: picture.id }],
      ['Video', {}, { src: video.id }],
    ]);
    expect(
      (await report({ only: 'ratios' })).filter((finding) => finding.includes('media')),
    ).toEqual([
      `ratios media: "${picture.title}" has no alt text.`,
      `ratios media: "${video.title}" has no captions.`,
    ]);
  });

  test("follows a binding into a custom scope's data, and from a template into each page", async () => {
    const scopes = [{ type: 'asset_by_id', values: { custom: 'other', id: 'ratios' } }];
    await admin.save({
      op: 'set',
      asset: 'about',
      path: ['extended_data', 'settings', 'scopes'],
      to: scopes,
    });
    await addSection('about', [text('{{other.title}} {{other.titel}}')]);
    const { levels } = (await pupil('/lesson/fractions')).body.page;
    await addSection(levels.template, [text('{{asset.settings.goal}}')]);
    await admin.save({
      op: 'set',
      asset: 'moon',
      path: ['extended_data', 'settings', 'goal'],
      to: 'Look up',
    });

    const found = await report({ only: `about,moon,fractions,${levels.template}` });
    expect(found.filter((finding) => finding.includes('binding')).sort()).toEqual([
      'about binding: {{other.titel}} leads nowhere, so pupils see a blank.',
      'fractions binding: The page\'s Settings have no "goal", so pupils see a blank.',
    ]);
  });
});

describe('beside other features', () => {
  const kindsOn = async (only, asset) =>
    (await admin.call('readContentReport', { only })).results
      .filter((finding) => finding.asset === asset)
      .map(({ kind }) => kind);

  test('a node that awaits a migration is found, replaced and checked as pupils get it', async () => {
    const answer = { type: 'string', maxLength: 8 };
    const riddle = {
      id: 'Riddle',
      version: 2,
      migrations: { 2: { rename: { settings: { solution: 'answer' } } } },
      settings: { type: 'object', required: ['answer'], properties: { answer } },
      checks: [
        { message: 'It has no answer.', settings: { properties: { answer: { pattern: '\\w' } } } },
      ],
    };
    const byFunction = { ...riddle, id: 'Rebus', migrations: { 2: (node) => node } };
    await admin.call('saveCatalogue', { components: [...catalogue, riddle, byFunction] });
    const section = await addSection('moon', [
      ['Riddle', {}, { solution: 'Okapi' }],
      ['Riddle', {}, { solution: 'Far too long' }],
      ['Rebus', {}, { solution: 'Yak' }],
    ]);
    expect(await kindsOn('moon', section)).toEqual(['setting']);

    const replace = (words) => admin.call('replaceText', { find: 'okapi', replace: words });
    expect(await refusal(replace('A giraffe'))).toMatch(/^422 .* Riddle: .*8/);
    expect(await refusal(replace('?'))).toMatch(/^422 .* Riddle: It has no answer\./);
    const { draft } = await replace('Zebu');
    expect((await as('admin', draft.id).node(section, 'n0')).settings.solution).toBe('Zebu');
  });

  test('a definition with parts of the wrong shape stops neither a search nor the report', async () => {
    const components = [
      { id: 'Text', settings: null, examples: null },
      {
        id: 'Card',
        settings: 7,
        examples: [{}, null],
        version: 3,
        migrations: { 2: null, 3: { rename: 5 } },
      },
    ];
    await admin.call('saveCatalogue', { components });
    expect((await find('a')).total).toBeGreaterThan(0);
    expect(await kindsOn('fractions', 'fractions-plan')).toContain('unknown');
  });

  test('a link in a Deleted section is no use of a page', async () => {
    const section = await addSection('about', [button({ asset: 'water-cycle' })]);
    const users = async () =>
      (await admin.call('listUsages', { id: 'water-cycle' })).results.map(({ id }) => id);
    expect(await users()).toContain('about');
    await admin.call('setStatus', { id: section, status_id: 5, reason_id: 7 });
    expect(await users()).not.toContain('about');
  });

  test('a page that is shared with a second app is used by the links there', async () => {
    const group = await db
      .selectFrom('media_groups')
      .select('id')
      .where('product_id', '=', 'story-trail')
      .executeTakeFirstOrThrow();
    const moon = await admin.asset('moon');
    await admin.save(...setFields(moon, { media_group_ids: [...moon.media_group_ids, group.id] }));
    const page = { subtype_id: 107, sur_ids: ['sur-story-trail'], is_cloneable_template: false };
    const [{ id }] = (await admin.call('createPage', page)).pages;
    const tree = { id: 'root', settings: { component: 'Button', url: '/lesson/moon' } };
    await admin.save(
      { op: 'create', section: { id: 'far', product_id: 'story-trail', title: 'Far', tree } },
      { op: 'insert', at: { asset: id, before: null }, item: { id: 'far' } },
    );
    expect((await stored(id)).product_id).toBe('story-trail');
    expect((await admin.call('listUsages', { id: 'moon' })).results).toContainEqual(
      expect.objectContaining({ id, how: ['links'] }),
    );
  });

  test('pupils cannot lose a section of a page that they do not get', async () => {
    const public_info = { available_until: new Date().toISOString().slice(0, 10) };
    await admin.call('updatePublicInfo', { id: 'fractions-plan', public_info });
    expect(await kindsOn('fractions', 'fractions-plan')).toContain('expiring');
    await admin.call('setStatus', { id: 'fractions', status_id: 2 });
    expect(await kindsOn('fractions', 'fractions-plan')).not.toContain('expiring');
  });
});

describe('the index', () => {
  const rowsOf = async (reader) => {
    const { rows } = await sql`select * from passages`.execute(reader);
    return rows
      .map(({ asset_id, node_id, component, path, within, kind, text }) =>
        JSON.stringify([asset_id, node_id, component, path, within, kind, text]),
      )
      .sort();
  };

  /** Compares the rows, and what a search gives, with a plain scan of every asset. */
  async function expectToMatchScan(draftId?) {
    const writer = as('admin', draftId);
    const words = ['fixed', 'ted1', 'ju', 'Title'];
    const found = [];
    for (const word of words) found.push(await find(word, { per_page: MAX_HITS }, writer));

    const reader = draftId ? asOfDraft(db, draftId) : db;
    const assets = await toAssets(selectAssets(reader));
    const scanned = assets.flatMap((asset) =>
      passagesOf(asset).map(({ node, component, path, within, kind, text }) =>
        JSON.stringify([asset.id, node ?? null, component, path, within, kind, text]),
      ),
    );
    expect(await rowsOf(reader)).toEqual(scanned.sort());

    const pages = assets.filter(
      (each) => each.product_id === APP && each.status_id !== 5 && !isSection(each),
    );
    const inUse = new Set(pages.flatMap((page) => [page.id, ...page.section_ids]));
    const schemas = await readSchemas(db, APP);
    for (const [index, word] of words.entries()) {
      const expected = assets
        .filter(({ id }) => inUse.has(id))
        .flatMap((asset) =>
          passagesOf(asset)
            .flatMap(createFinder(word, {}, schemas))
            .map(({ passage }) => `${asset.id} ${passage.node ?? null} ${passage.path}`),
        );
      const { results, total } = found[index];
      expect(results.map(({ asset, node, path }) => `${asset} ${node} ${path}`).sort()).toEqual(
        expected.sort(),
      );
      expect(total).toBe(expected.length);
    }
  }

  test.each([1, 2])(
    'equals a plain scan after edits, reverts and publishes (seed %i)',
    async (seed) => {
      const [numbers] = fc.sample(fc.infiniteStream(fc.nat()), { seed, numRuns: 1 });
      const pick = (choices) => choices[numbers.next().value % choices.length];
      const draft = await start('admin');
      const inLive = randomWriter(admin, 'fixed', numbers, new Set());
      const inDraft = randomWriter(draft, 'drafted', numbers, new Set());

      for (let round = 0; round < 3; round++) {
        await inDraft(8);
        await inLive(8);
        const page = await admin.asset(pick(PAGES));
        const section = await admin.asset(pick([page.id, ...page.section_ids]));
        const [, child] = section.tree ? walk(section.tree) : [];
        if (child) await admin.write([section.id, child.id, 'settings', 'component'], 'Heading');
        const reverted = await admin.asset(pick([page.id, ...page.section_ids]));
        if (reverted.version > 1)
          await admin.call('revertToVersion', {
            id: reverted.id,
            version: reverted.version - 1,
            excluded_sections: [],
          });
        await expectToMatchScan();
        await expectToMatchScan(draft.id);
      }
      for (let left = (await read(draft.id)).conflicts; left.length > 0; ) {
        await admin.call('resolveConflict', {
          id: draft.id,
          conflict: left[0].id,
          choice: pick(['mine', 'theirs']),
        });
        left = (await read(draft.id)).conflicts;
      }
      await expectToMatchScan(draft.id);
      await publish(draft.id);
      await expectToMatchScan();
      const rollback = (await admin.call('rollBackDraft', { id: draft.id })).draft;
      await expectToMatchScan(rollback.id);
    },
  );

  test('is made anew for live content and open drafts when it is found empty', async () => {
    const draft = await start();
    await addSection('moon', [text('fixed')], draft);
    await sql`truncate passages, draft_passages`.execute(db);
    await migrate(db);
    await expectToMatchScan();
    await expectToMatchScan(draft.id);
  });
});
