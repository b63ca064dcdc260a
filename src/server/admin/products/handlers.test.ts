import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db } = await startTestServer();
const read = async (path) => (await call('qa', 'GET', `/v1${path}`)).body;
const write = (method, path, body?, headers?) => call('admin', method, `/v1${path}`, body, headers);
const BY_NAME = '?is_descending=false&order_by=name&per_page=50';

const group = {
  name: ' a first one ',
  friendly_name: 'First',
  product_id: 'brightpath',
  sales_type_id: 1,
  is_active: true,
};
const sku = {
  name: 'Trial',
  status_id: 2,
  product_id: 'brightpath',
  description: '',
  comment: '',
  countries: [{ country_code: 'US' }],
  regions: [{ country_code: 'US', region_id: 'US-TX' }],
  part_guids: ['c1', 'Brightpath-Core', ' C1 ', 'c2'],
};

describe('media groups', () => {
  test('come 50 to a page in order of name, and can be filtered', async () => {
    await write('POST', '/media_groups', group);
    const pageOf = async (query) => (await read(`/media_groups/${BY_NAME}${query}`)).media_groups;
    const [first, second] = [await pageOf(''), await pageOf('&page=2')];
    expect(first.pagination).toEqual({ page: 1, per_page: 50, total_records: 63 });
    const names = [...first.results, ...second.results].map(({ name }) => name.toLowerCase());
    expect(new Set(names).size).toBe(63);
    expect(names).toEqual(names.toSorted());
    expect((await pageOf('&product_id=number-nook&text=MONEY')).results).toHaveLength(8);
    expect((await pageOf('&text=%25')).results).toEqual([]);
  });

  test('are created and updated by the rules', async () => {
    const { id, code } = (await write('POST', '/media_groups', group)).body.media_group;
    expect(code).toBe('BP-A-FIRST-ONE');
    const changes = { name: 'Second', friendly_name: 'Two', is_active: false };
    expect((await write('PATCH', `/media_groups/${id}`, changes)).body.meta.valid).toBe(true);
    expect((await write('PATCH', `/media_groups/${id}`, { ...changes, name: 'x' })).status).toBe(
      422,
    );
    expect((await read(`/media_groups/${id}`)).media_groups.results).toMatchObject([changes]);
    expect((await write('PATCH', '/media_groups/nope', changes)).status).toBe(404);
    expect((await write('POST', '/media_groups', { ...group, product_id: 'nope' })).status).toBe(
      422,
    );
  });
});

describe('bundles', () => {
  test('hold media groups and then courses, each once', async () => {
    const { id } = (await write('POST', '/product_skus', sku)).body.product_sku;
    expect((await read(`/product_skus/${id}`)).product_sku).toMatchObject({
      countries: sku.countries,
      regions: sku.regions,
      parts: [
        { id: 'brightpath-core', name: 'Brightpath Core', type: 'Media Group' },
        { id: 'c1', type: 'Course' },
        { id: 'c2', type: 'Course' },
      ],
    });
    const listed = await read(`/product_skus/${BY_NAME}&product_id=brightpath`);
    expect(listed.results.map(({ name }) => name)).toEqual([
      'Brightpath at Home',
      'Brightpath School Edition',
      'Trial',
    ]);
  });

  test.each([
    [{ name: ' x ' }, 'Name must be 2 to 200 characters.'],
    [{ comment: 'x' }, 'Comment must be 2 to 2000 characters.'],
    [{ countries: [] }, 'Country is required.'],
    [{ countries: [{ country_code: 'FR' }] }, 'Bundles are not sold in "FR".'],
    [{ countries: [{ country_code: 'CA' }] }, 'Regions need the country US.'],
    [{ regions: [{ country_code: 'US', region_id: 'US-XX' }] }, 'There is no region "US-XX".'],
    [{ status_id: 4 }, 'A bundle has no status 4.'],
    [{ product_id: 'story-trail' }, 'The media group "Brightpath Core" belongs to another app.'],
  ])('refuse %j', async (fault, message) => {
    const { status, body } = await write('PATCH', '/product_skus/brightpath-home', {
      ...sku,
      ...fault,
    });
    expect([status, body.meta.message]).toEqual([422, message]);
    expect((await read('/product_skus/brightpath-home')).product_sku.name).toBe(
      'Brightpath at Home',
    );
  });

  test('take their regions from ISO 3166-2', async () => {
    const { regions } = await read('/countries/US/regions');
    expect([regions.length, regions[0]]).toEqual([57, { name: 'Alabama', region_id: 'US-AL' }]);
  });
});

test.each([
  ['/media_groups', group],
  ['/product_skus', sku],
  ['/app_families', {}],
])('a creation at %s that is sent again makes one record', async (path, body) => {
  for (const name of ['Zebra', 'Zebra two'])
    await write('POST', path, { ...body, name }, { 'Idempotency-Key': 'k' });
  const listed = await read(`${path}/?text=zebra`);
  expect((listed.media_groups ?? listed).results).toMatchObject([{ name: 'Zebra two' }]);
});

test("a config is saved unless a colleague's came first, and a reset keeps only the identity", async () => {
  const path = '/apps/brightpath/config';
  const { config: based_on, ...app } = (await read(path)).app_config;
  expect(app).toMatchObject({
    status: { id: 1 },
    media_group_ids: ['brightpath-core', 'brightpath-extras'],
  });
  const save = async (config) => (await write('POST', path, { config, based_on })).status;
  const mine = { ...based_on, motto: 'Onward' };
  expect([await save({}), await save(mine), await save(mine), await save({ other: 1 })]).toEqual([
    422, 200, 200, 409,
  ]);
  expect((await read(path)).app_config.config).toEqual(mine);

  await write('POST', `${path}/reset`);
  expect((await read(path)).app_config.config).toEqual({ 'platform-identity': 'brightpath' });
});

const CONFIG = '/apps/brightpath/config';
const identity = { 'platform-identity': 'brightpath' };
const withField = (name, field) => ({ schemas: { [name]: { properties: { group: field } } } });
const brokenField = { type: 'string', title: 'Group', enum: 'a, b' };

test.each([
  [withField('page', brokenField), 'Group\'s "enum" is not a list, in "schemas.page".'],
  [withField('page-public', { type: 'text' }), 'group\'s "type" is not one of string, number'],
  [withField('page-template', { $ref: '#/nowhere' }), 'group\'s "$ref" leads to no schema'],
  [withField('page', { allOf: [{ $id: 'a' }, { $id: 'a' }] }), 'The schema cannot be checked'],
  [{ schemas: { page: { properties: [] } } }, '"properties" is not an object'],
  [{ schemas: { page: 'none' } }, '"schemas.page" must be an object.'],
  [{ schemas: [] }, '"schemas" must be an object.'],
  [{ 'reserved-slugs': 'login' }, '"reserved-slugs" must be a list of texts'],
  [{ 'reserved-slugs': ['login', 404] }, '"reserved-slugs" must be a list of texts'],
  [{ 'platform-identity': undefined, motto: 'Onward' }, 'must keep "platform-identity"'],
  [{ 'platform-identity': '' }, 'must keep "platform-identity"'],
])('a config with %j is refused with its cause', async (keys, cause) => {
  const before = await read(CONFIG);
  const { status, body } = await write('POST', CONFIG, { config: { ...identity, ...keys } });
  expect([status, body.meta.message]).toEqual([422, expect.stringContaining(cause)]);
  expect(await read(CONFIG)).toEqual(before);
});

test('a faulty config that is stored already blocks no save, and can be mended', async () => {
  const faulty = { ...identity, ...withField('page-public', brokenField), 'reserved-slugs': 'x' };
  const config = JSON.stringify(faulty);
  await db.updateTable('apps').set({ config }).where('id', '=', 'brightpath').execute();
  const readSchema = async () => (await read('/schemas/page-public')).schema;

  expect(await readSchema()).toMatchObject({ $ignored: ['Group\'s "enum" is not a list.'] });
  expect((await readSchema()).properties.group).toEqual({ type: 'string', title: 'Group' });
  const saves = [
    await write('PATCH', '/assets/about/public_info', { public_info: { group: 'a' } }),
    await write('POST', CONFIG, { config: { ...faulty, motto: 'Onward' } }),
    await write('POST', CONFIG, { config: identity }),
  ];
  expect(saves.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await readSchema()).not.toHaveProperty('$ignored');
});

test('a bundle that names what it was based on changes only what its author changed', async () => {
  const places = (...codes) => codes.map((country_code) => ({ country_code }));
  const based_on = {
    name: 'Spring',
    status_id: 1,
    product_id: 'brightpath',
    countries: places('US', 'CA'),
    regions: [],
    part_guids: ['brightpath-core', 'course-1'],
  };
  const { id } = (await write('POST', '/product_skus', based_on)).body.product_sku;
  const save = (changes) => write('PATCH', `/product_skus/${id}`, { ...based_on, ...changes });
  const stored = async () => {
    const { name, status_id, countries, regions, parts } = (await read(`/product_skus/${id}`))
      .product_sku;
    return { name, status_id, countries, regions, parts: parts.map((part) => part.id) };
  };

  await save({
    status_id: 2,
    countries: places('US', 'CA', 'GB'),
    regions: [{ country_code: 'US', region_id: 'US-OH' }],
    part_guids: ['brightpath-core', 'brightpath-extras', 'course-1', 'course-2'],
  });
  await save({ based_on, name: 'Summer', countries: places('CA'), part_guids: ['course-1'] });
  expect(await stored()).toEqual({
    name: 'Summer',
    status_id: 2,
    countries: places('CA', 'GB'),
    regions: [],
    parts: ['brightpath-extras', 'course-1', 'course-2'],
  });

  await save({});
  expect(await stored()).toMatchObject({ status_id: 1, parts: based_on.part_guids });
});
