import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createClient } from '../../../api/index.ts';
import { startTestServer } from '../../../server/testing/test-server.ts';
import { docxOf, LESSON } from './testing/docx.ts';
import { importAs } from './testing/import-as.ts';

const { app, call, tokenOf } = await startTestServer();
const clientOf = (user) =>
  createClient({ getToken: () => tokenOf(user), fetch: (url, init) => app.request(url, init) });
const asPupil = ({ path }) => call(undefined, 'GET', `/v1/composed_page?path=${path}`);
const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();
const file = (name, content) => new File([content], name);

test('files become pages of one draft, which pupils get once it is published', async () => {
  const client = clientOf('admin');
  const { draft, outcomes } = await importAs(client, [
    file('10 notes.md', 'See ![A bar](img/My%20bar.png) and ![Broken](broken.png).'),
    file('2 old.doc', 'old'),
    file('1 lesson.docx', docxOf(LESSON, { 'word/media/a.png': png })),
    ...[file('my bar.png', png), file('broken.png', 'no picture'), file('spare.png', png)],
  ]);
  expect(outcomes).toMatchObject([
    { page: { title: 'Halves and quarters' } },
    { name: '2 old.doc', refusal: expect.stringContaining('older format') },
    { page: { title: '10 notes' }, notes: [{ message: expect.stringContaining('broken.png') }] },
    { name: 'spare.png', refusal: expect.stringContaining('No imported file names') },
  ]);
  expect((await asPupil(outcomes[0].page)).status).toBe(404);

  const { revision, title } = (await client.call('readDraft', { id: draft })).draft;
  expect(title).toBe('Import of 3 files');
  await client.call('publishDraft', { id: draft, revision });
  const lesson = JSON.stringify((await asPupil(outcomes[0].page)).body);
  expect(lesson).toContain('<mfrac>');
  expect(lesson).not.toContain('Answer: 9');
  // The template draws the title, so the first heading is not there twice.
  expect(lesson).not.toContain('"text":"Halves and quarters"');
  const [, id] = /"component":"Image","src":"([^"]+)"|"src":"([^"]+)","component":"Image"/
    .exec(lesson)
    .filter(Boolean);
  expect(JSON.stringify((await asPupil(outcomes[2].page)).body)).toContain(id);
  const { assets } = await client.call('readAssets', { ids: [id] });
  expect(assets[0].extended_data.media.alt).toBe('A bar in two halves');
});

test('without drafts the page is hidden, and a refused import leaves no draft', async () => {
  const client = clientOf('editor');
  const countDrafts = async () => (await client.call('listDrafts', {})).drafts.length;
  const before = await countDrafts();
  const lesson = [file('a.md', '# Halves\n\nWords')];

  const { outcomes } = await importAs(client, lesson, { needsDraft: false });
  expect(outcomes).toMatchObject([{ page: { title: 'Halves' }, notes: [] }]);
  expect((await asPupil(outcomes[0].page)).status).toBe(404);

  const refusalOf = async (...given) => (await importAs(...given)).outcomes[0].refusal;
  expect(await refusalOf(client, lesson, { catalogue: new Map() })).toContain('rich text');
  expect(await refusalOf(client, lesson, { onTurn: () => false })).toContain('stopped');
  expect(await refusalOf(clientOf('qa'), lesson)).toMatch(/permission/);
  expect(await countDrafts()).toBe(before);
});
