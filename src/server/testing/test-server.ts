import { rm } from 'node:fs/promises';
import { afterAll, afterEach } from 'vitest';
import { signToken } from '../../../mocks/sign-in.ts';
import { locate } from '../../model/index.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { createApp, folderStore, openDatabase } from '../index.ts';
import { checkReplies } from './check-replies.ts';
import { checkpoint } from './checkpoint.ts';
import { makeFolder, makeSource } from './databases.ts';

export const SECRET = 'a secret for tests, and long enough for HMAC';

/** The real app on a real database with the demo's content, put back after each test. */
export async function startTestServer() {
  const source = await makeSource();
  const { db, notifications, countConnections, close } = await openDatabase(source);
  const mediaFolder = await makeFolder();
  const files = folderStore(mediaFolder);
  const app = createApp({
    db,
    files,
    notifications,
    identity: { secret: SECRET },
    allowedOrigins: ['https://host.test'],
  });
  const restore = await checkpoint(db);
  // Hooks run last to first, and one that fails stops the rest.
  checkReplies(app);
  const emptyStore = () => rm(mediaFolder, { recursive: true, force: true });
  afterEach(() => restore().then(emptyStore));
  afterAll(emptyStore);
  afterAll(() => close().then(source.drop));

  const tokenOf = (user) => signToken(user, SECRET);
  const stored = async (id) => (await toAssets(selectAssets(db).where('asset.id', '=', id)))[0];

  /** Calls as a demo user, or as a pupil without one. A string body is sent as it is. */
  async function call(user, method, path, body?, headers = {}) {
    const response = await app.request(path, {
      method,
      headers: { ...(user && { Authorization: `Bearer ${await tokenOf(user)}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const isStream = response.headers.get('Content-Type') === 'text/event-stream';
    const text = isStream ? await response.body.cancel() : await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  const storedNode = async (section, node) => locate((await stored(section)).tree, node)?.node;
  return {
    app,
    db,
    files,
    notifications,
    countConnections,
    source,
    call,
    tokenOf,
    stored,
    storedNode,
  };
}
