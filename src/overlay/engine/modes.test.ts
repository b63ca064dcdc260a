import { describe, expect, test } from 'vitest';
import { createClient, operations } from '../../api/index.ts';
import { addNodes, setValue } from '../../model/index.ts';
import { API_URL } from '../../server/testing/behind-msw.ts';
import { backend, CARD, EDITS, openTab, sent, server, stored } from './testing/open-tab.ts';

async function openIn(mode) {
  const tab = await openTab();
  expect(tab.editor.setMode(mode)).toBe(true);
  return tab;
}

function addSection(editor) {
  const place = { asset: editor.state.page.levels.page, before: null };
  const { edits, lands } = addNodes(editor.state.assets, undefined, place, [
    { settings: { component: 'Band' } },
  ]);
  editor.commit('Add Band', edits);
  return lands.section;
}

test('the mode changes only once everything is saved', async () => {
  const { editor, save } = await openTab();
  backend.fail(EDITS);
  await save('Limber up');
  expect([editor.setMode('draft'), editor.setMode('preview')]).toEqual([false, false]);
  await editor.flush();
  expect(editor.setMode('draft')).toBe(true);
  await save('Drafted');
  expect([editor.setMode('live'), editor.setMode('preview')]).toEqual([false, false]);
});

describe('Preview', () => {
  test('sends nothing, and leaving it restores the page and its undo', async () => {
    const { editor, save, shown } = await openTab();
    await save('Limber up');
    const { page } = editor.state;

    editor.setMode('preview');
    expect(editor.state.undo).toBeUndefined();
    await save('Only a try');
    addSection(editor);
    await Promise.all([editor.flushOnLeave(), editor.publish()]);
    expect([shown(), await sent()]).toEqual(['Only a try', [['Limber up']]]);

    editor.setMode('live');
    expect([editor.state.page, editor.state.pending, editor.state.undo]).toEqual([
      page,
      [],
      'Edit Card',
    ]);
  });

  test('the client refuses every content operation, and no other', async () => {
    const client = createClient({ apiUrl: API_URL, getToken: () => null });
    client.refuseContent(true);
    for (const [name, { kind }] of Object.entries(operations)) {
      const outcome = await client.call(name, {}).catch((error) => error.message);
      expect([name, String(outcome).startsWith('Preview saves nothing')]).toEqual([
        name,
        kind === 'content',
      ]);
    }
  });
});

describe('Draft', () => {
  test('holds every step until Publish sends them in one request', async () => {
    const { editor, save } = await openIn('draft');
    await save('A');
    await save('AB');
    await save('Body', 'body');
    await editor.flushOnLeave();
    expect([await sent(), await stored()]).toEqual([[], 'Warm up']);

    expect(await editor.publish()).toBe(true);
    expect([await sent(), await stored(), editor.state.mode]).toEqual([
      [['AB', 'Body']],
      'AB',
      'draft',
    ]);
  });

  test('what is typed while it is being published stays a draft', async () => {
    const { editor, save, type, shown } = await openIn('draft');
    await save('A');
    const slow = backend.holdReply(EDITS);
    const published = editor.publish();
    await slow.reached;
    type('AB');
    editor.flush();
    slow.release();
    expect([await published, await stored(), shown(), await sent()]).toEqual([
      true,
      'A',
      'AB',
      [['A']],
    ]);
  });

  test('after a failure it is held again, and a lost reply is not applied twice', async () => {
    const { editor } = await openIn('draft');
    const section = addSection(editor);
    backend.loseReply(EDITS);
    expect(await editor.publish()).toBe(false);
    await editor.flush();
    expect(await backend.bodies(EDITS)).toHaveLength(1);

    expect(await editor.publish()).toBe(true);
    const { section_ids } = await server.stored(editor.state.page.levels.page);
    expect(section_ids.filter((id) => id === section)).toHaveLength(1);
  });

  test('one step that the server cannot take keeps all the others back', async () => {
    const { editor, save } = await openIn('draft');
    await save('Fine');
    await save('Not \0 storable', 'body');
    expect([await editor.publish(), await stored()]).toEqual([false, 'Warm up']);
    expect([editor.state.failure, editor.state.pending.length]).toEqual([
      'A value holds a NUL or a broken character.',
      2,
    ]);
  });

  test("a colleague's other changes are kept, and the same value is asked about", async () => {
    const { editor, save } = await openIn('draft');
    editor.commit('Link', [setValue(editor.state.assets, CARD, ['settings', 'href'], '/x')]);
    await save('Mine');
    const colleague = await openTab('designer');
    await colleague.save('Theirs');
    await colleague.save('Their body', 'body');

    expect(await editor.publish()).toBe(false);
    expect((await server.storedNode(CARD.asset, CARD.node)).settings.href).toBeUndefined();
    editor.resolveConflict('later');
    await editor.flush();
    expect(editor.state.conflict).toBeUndefined();

    await editor.publish();
    editor.resolveConflict('mine');
    await editor.flush();
    expect(await server.storedNode(CARD.asset, CARD.node)).toMatchObject({
      settings: { href: '/x' },
      text: { title: 'Mine', body: 'Their body' },
    });
  });

  test('undo takes a step out of the draft, and redo puts it back whole', async () => {
    const { editor } = await openIn('draft');
    const section = addSection(editor);
    editor.undo();
    expect([editor.state.pending, editor.state.assets.has(section)]).toEqual([[], false]);
    editor.redo();
    await editor.publish();
    expect((await server.stored(section)).tree.settings.component).toBe('Band');
  });
});

test('a 401 asks for a fresh token and resends, once', async () => {
  const asked = [];
  const call = (fresh) =>
    createClient({
      apiUrl: API_URL,
      getToken: (again) => asked.push(again) && (again ? fresh : 'lapsed'),
    }).call('readUser', {});

  expect((await call(await server.tokenOf('editor'))).user.id).toBe('editor');
  await expect(call('lapsed too')).rejects.toMatchObject({ status: 401 });
  expect(asked).toEqual([undefined, { refresh: true }, undefined, { refresh: true }]);
});
