import { SignJWT } from 'jose';
import { createClient } from '../../../src/api/index.ts';
import { Editor } from '../../../src/overlay/engine/editor.ts';
import { SECRET } from '../../../src/server/testing/test-server.ts';

export const tokenFor = (sub) =>
  new SignJWT({ sub })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1d')
    .sign(Buffer.from(SECRET));

/** The overlay's own client, whose requests go to `fetch` by their path alone. */
export const clientFor = (token, fetch) => createClient({ getToken: () => token, fetch });

export const editorFor = (client, onChange = () => {}) =>
  new Editor(client, { onChange, onSaved() {}, onNotice() {} });

export const PAGE = '/about';

/** Puts new sections on that page, each a root node with an empty slot. */
export function addSections(client, ids) {
  const edits = ids.flatMap((id) => [
    {
      op: 'create',
      section: {
        id,
        product_id: 'brightpath',
        title: id,
        tree: { id: 'root', slotMap: { items: [] } },
      },
    },
    { op: 'insert', at: { asset: 'about', before: null }, item: { id } },
  ]);
  return client.call('saveEdits', { steps: [{ id: 'set-up', label: 'Set up', edits }] });
}
