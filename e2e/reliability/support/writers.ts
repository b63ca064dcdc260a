import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { setValue } from '../../../src/model/index.ts';
import { grant } from '../../../src/server/admin/users/permissions.ts';
import { createApp, openDatabase } from '../../../src/server/index.ts';
import { SECRET } from '../../../src/server/testing/test-server.ts';
import { addSections, clientFor, editorFor, tokenFor } from './staff.ts';
import { times } from './trial.ts';

const WRITERS_PER_SECTION = 5;
const RESEND_MS = 50;

/**
 * Real editors, each with a counter of its own in a section that it shares. Each save raises one counter
 * by one, so a lost or repeated write shows. The database must not be in use yet.
 */
export async function prepareWriters(source, length, fetch) {
  const sections = times(Math.ceil(length / WRITERS_PER_SECTION), (index) => `section-${index}`);
  const { db, close } = await openDatabase(source);
  const app = createApp({ db, identity: { secret: SECRET } });
  const token = await tokenFor('editor');
  const { assets } = await addSections(clientFor(token, app.request), sections);

  const writers = [];
  for (let index = 0; index < length; index++) {
    const name = `writer-${index}`;
    await grant(db, name, ['content.edit']);
    const editor = editorFor(clientFor(await tokenFor(name), fetch));
    editor.receive({ assets });
    writers.push({ name, editor, section: sections[index % sections.length], acknowledged: 0 });
  }
  await close();

  const latencies = [];
  let isWriting = false;
  let isOver = false;
  onTestFinished(() => {
    isOver = true;
  });

  async function write(writer) {
    const { name, editor, section } = writer;
    while (isWriting && !isOver) {
      const target = { asset: section, node: 'root' };
      editor.commit('Count', [
        setValue(editor.state.assets, target, ['settings', name], writer.acknowledged + 1),
      ]);
      const start = performance.now();
      while (!(await editor.flush()) && !isOver) {
        expect(editor.state.conflict).toBeUndefined();
        await pause(RESEND_MS);
      }
      latencies.push(performance.now() - start);
      writer.acknowledged++;
    }
  }

  return {
    latencies,
    total: () => writers.reduce((sum, { acknowledged }) => sum + acknowledged, 0),
    acknowledged: () =>
      Object.fromEntries(writers.map(({ name, acknowledged }) => [name, acknowledged])),

    /** Returns the stop, which waits until each writer's last save is acknowledged. */
    start() {
      isWriting = true;
      const writing = Promise.all(writers.map(write));
      return () => {
        isWriting = false;
        return writing;
      };
    },

    /** The counters as a server has them, and how many saves its history lists. */
    async readStored(url) {
      const client = clientFor(token, (path, request) => globalThis.fetch(url + path, request));
      const { assets } = await client.call('readAssets', { ids: sections });
      for (const { id, version, tree } of assets) {
        expect((await client.call('readVersion', { id, version })).data.asset.tree).toEqual(tree);
      }
      return {
        counters: Object.assign({}, ...assets.map(({ tree }) => tree.settings)),
        saves: assets.reduce((sum, { version }) => sum + version - 1, 0),
      };
    },
  };
}
