import { createClient } from '../../../api/index.ts';
import { locate, setValue } from '../../../model/index.ts';
import { API_URL, putBehindMsw } from '../../../server/testing/behind-msw.ts';
import { startTestServer } from '../../../server/testing/test-server.ts';
import { Editor } from '../editor.ts';

export const server = await startTestServer();
export const backend = putBehindMsw(server.app);

export const EDITS = '/v1/edits';
export const CARD = { asset: 'fractions-plan', node: 'n3' };
export const CARDS = { asset: CARD.asset, slot: { node: 'n2', name: 'items' } };

/** One tab, open on a lesson whose first card is titled "Warm up". */
export async function openTab(user = 'editor', options = {}) {
  const client = createClient({
    apiUrl: API_URL,
    getToken: () => server.tokenOf(user),
    ...options,
  });
  const notices = [];
  const editor = new Editor(client, {
    onChange() {},
    onSaved() {},
    onNotice: (notice) => notices.push(notice),
  });
  const read = (path = '/lesson/fractions') => client.call('readPageSources', { path });
  const show = ({ plan, assets }) => {
    editor.receive({ assets, themes: plan.themes });
    editor.open(plan);
  };
  const go = (path?) => read(path).then(show);
  await go();

  const type = (text, key = 'title') =>
    editor.commit('Edit Card', [setValue(editor.state.assets, CARD, ['text', key], text)], {
      typing: true,
    });
  const shown = (key = 'title') =>
    locate(editor.state.page.sections.find(({ id }) => id === CARD.asset).tree, CARD.node)?.node
      .text[key];
  const save = (...typed) => {
    type(...typed);
    return editor.flush();
  };
  return { editor, client, notices, read, show, go, type, shown, save };
}

export const stored = async (key = 'title') =>
  (await server.storedNode(CARD.asset, CARD.node))?.text[key];
export const sent = async () =>
  (await backend.bodies(EDITS)).map(({ steps }) => steps.map(({ edits }) => edits[0].to));
