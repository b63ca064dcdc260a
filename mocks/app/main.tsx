import type {} from 'acetate-editor';
import { AcetatePage } from 'acetate-editor/react';
import { createPageStore } from 'acetate-editor/runtime';
import { createRoot } from 'react-dom/client';
import { components } from './components/index.ts';
import { NoPage } from './NoPage.tsx';
import { followRoute, navigate, redirect } from './router.ts';
import { getToken } from './session.ts';
import { UserPicker } from './UserPicker.tsx';
import './styles/index.css';

const store = createPageStore({ getToken, navigate, redirect });
followRoute(store.open);
store.subscribe(() => {
  const title = [store.getState().page?.title, 'Brightpath'].filter(Boolean).join(' · ');
  if (document.title !== title) document.title = title;
});

window.Acetate?.init({ getToken, host: store, catalogue: '/demo/catalogue.json' });

createRoot(document.getElementById('app') as HTMLElement).render(
  <>
    <UserPicker />
    <AcetatePage
      store={store}
      components={components}
      className="site"
      fallback={(status) => <NoPage status={status} retry={store.refresh} />}
    />
  </>,
);
