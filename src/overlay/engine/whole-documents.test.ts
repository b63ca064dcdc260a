import fc from 'fast-check';
import { getResponse } from 'msw';
import { expect, test } from 'vitest';
import { createDocumentBackend } from '../../../mocks/document-backend.ts';
import { createClient } from '../../api/index.ts';
import { addNodes, insertItem, relocate, setValue } from '../../model/index.ts';
import { node, page, section, slot } from '../../model/testing/builders.ts';
import { Editor } from './editor.ts';

const newBackend = () =>
  createDocumentBackend(
    [page('p', ['s', 't']), section('s', node('a', [node('b')])), section('t', node('c', []))],
    'secret',
  );

/** `fault` may lose a request, or its reply. */
async function openTab({ handlers }, fault = (_request) => undefined) {
  const client = createClient({
    apiUrl: 'http://cms.invalid',
    authHeader: 'X-Staff-Token',
    authScheme: '',
    getToken: () => 'secret',
    otherOperations: false,
    documents: { path: '/cms/documents/{id}', levelsAt: (path) => ({ page: path.slice(1) }) },
    async fetch(url, init) {
      const lost = init.method === 'PUT' && (await fault(url));
      const reply = lost !== 'request' && (await getResponse(handlers, new Request(url, init)));
      if (lost) throw new TypeError('Failed to fetch');
      return reply;
    },
  });
  const editor = new Editor(client, { onChange() {}, onSaved() {}, onNotice() {} });
  const { plan, assets } = await client.call('readPageSources', { path: '/p' });
  editor.receive({ assets });
  editor.open(plan);
  const type = (key, text) =>
    editor.commit('Edit', [
      setValue(editor.state.assets, { asset: 's', node: 'b' }, ['text', key], text),
    ]);
  return { editor, client, type };
}

const textOf = ({ documents }) => documents.get('s').tree.slotMap.items[0].text;

test("a save that meets a colleague's keeps both, and the backend's own keys", async () => {
  const backend = newBackend();
  const colleague = await openTab(backend);
  colleague.type('body', 'Theirs');
  const { editor, type } = await openTab(
    backend,
    async () => void (await colleague.editor.flush()),
  );
  type('title', 'Mine');

  expect(await editor.flush()).toBe(true);
  expect(textOf(backend)).toEqual({ title: 'Mine', body: 'Theirs' });
  expect(Object.keys(backend.documents.get('s')).sort()).toEqual([
    'id',
    'owner',
    'recent_step_ids',
    'title',
    'tree',
    'version',
  ]);
});

test('the same value is asked about', async () => {
  const backend = newBackend();
  const [first, second] = [await openTab(backend), await openTab(backend)];
  first.type('title', 'Theirs');
  await first.editor.flush();
  second.type('title', 'Mine');
  await second.editor.flush();
  expect([second.editor.state.conflict.reason, textOf(backend)]).toEqual([
    'changed',
    { title: 'Theirs' },
  ]);
});

test('a move between sections is refused, and a path without a page is a 404', async () => {
  const { editor, client } = await openTab(newBackend());
  const move = (to) =>
    editor.commit(
      'Move',
      relocate(editor.state.assets, undefined, { list: slot('s', 'a'), id: 'b' }, to).edits,
    );
  expect(() => move(slot('t', 'c'))).toThrow(/cannot move things between sections/);
  expect(() => move({ asset: 'p', before: null })).toThrow(/cannot move things between sections/);
  await expect(client.call('readPageSources', { path: '/nope' })).rejects.toMatchObject({
    status: 404,
  });
});

test('whichever saves are lost, each step is stored once, and no page lists a missing section', async () => {
  const faults = fc.array(fc.constantFrom(undefined, 'request', 'reply'), {
    minLength: 6,
    maxLength: 12,
  });
  const property = fc.asyncProperty(faults, async (planned) => {
    const backend = newBackend();
    const { documents } = backend;
    const left = [...planned];
    const { editor } = await openTab(backend, () => left.shift());

    for (const id of ['x', 'y', 'z']) {
      editor.commit(
        'Add',
        addNodes(editor.state.assets, undefined, { asset: 'p', before: null }, [node(id)]).edits,
      );
      editor.commit('Insert', [insertItem(editor.state.assets, slot('t', 'c'), node(id))]);
      await editor.flush();
      expect(documents.get('p').section_ids.filter((listed) => !documents.has(listed))).toEqual([]);
    }
    while (left.length > 0 && !(await editor.flush()));
    expect(await editor.flush()).toBe(true);
    expect(documents.get('p').section_ids).toHaveLength(5);
    expect(documents.get('t').tree.slotMap.items.map(({ id }) => id)).toEqual(['x', 'y', 'z']);
  });
  await fc.assert(property, { seed: 20_250_228, numRuns: 30 });
});

test('of two outlets that are added to a page at once, the second is refused', async () => {
  const backend = newBackend();
  const tabs = [await openTab(backend), await openTab(backend)];
  for (const [index, { editor }] of tabs.entries()) {
    const id = `outlet-${index}`;
    editor.commit('Add Outlet', [
      { op: 'create', section: { id, product_id: 'app', title: 'Outlet', tree: null } },
      insertItem(editor.state.assets, { asset: 'p', before: null }, { id }),
    ]);
    await editor.flush();
  }
  expect(backend.documents.get('p').section_ids).toEqual(['s', 't', 'outlet-0']);
});
