// A Vue app with hash routes. The runtime's store reads its pages, and is its adapter.
import type {} from 'acetate-editor';
import { createPageStore, toCssVariables } from 'acetate-editor/runtime';
import { createApp, h, shallowRef } from 'vue';
import { getToken } from '../../app/session.ts';
import { holdsMaths } from '../tags.ts';
import { NodeView } from './node-view.ts';
import { wordCountPanel } from './word-count-panel.ts';

const store = createPageStore({
  getToken,
  routes: { hash: true, table: { '/courses/{id}': '/lesson/{id}' } },
});
const state = shallowRef(store.getState());
store.subscribe(() => {
  state.value = store.getState();
});
addEventListener('hashchange', () => store.open(location.href));
store.open(location.href);

function Page() {
  const { page, scopes, status } = state.value;
  if (!page) return status === 'loading' ? null : h('p', 'There is no page here.');
  const sections = page.sections.map(({ id, owner, tree }) =>
    h(
      'div',
      { 'data-section-id': id, 'data-owner-id': owner },
      h(NodeView, { node: tree, scopes }),
    ),
  );
  const mathsStyles =
    holdsMaths(page.sections) && h('link', { rel: 'stylesheet', href: store.mathsUrl });
  return h('div', { style: toCssVariables(page.tokens) }, [mathsStyles, ...sections]);
}

createApp(Page).mount('#app');

window.Acetate?.init({
  getToken,
  host: store,
  catalogue: '/demo/catalogue.json',
  panels: [wordCountPanel],
  launcher: {
    entries: [
      { id: 'words', group: 'Our school', title: 'Count words', panel: 'word-count' },
      { id: 'prices', group: 'Our school', title: 'Price list', link: '/pricing' },
    ],
  },
});
