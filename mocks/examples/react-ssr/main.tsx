// The browser's half: the store starts from the server's snapshot, so nothing is read twice.
import type {} from 'acetate-editor';
import { createPageStore } from 'acetate-editor/runtime';
import { hydrateRoot } from 'react-dom/client';
import { getToken } from '../../app/session.ts';
import { App, routes } from './App.tsx';

const root = document.getElementById('app') as HTMLElement;
const store = createPageStore({
  getToken,
  routes,
  snapshot: JSON.parse(root.dataset.snapshot ?? ''),
});

hydrateRoot(root, <App store={store} />);
window.Acetate?.init({ getToken, host: store, catalogue: '/demo/catalogue.json' });
