import { useStore } from 'jotai';
import { catalogueAtom } from '../../state/catalogue.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { hostValueOf } from '../host-value-of.ts';
import { checkContent } from './check-content.ts';
import { checkDrawn } from './check-drawn.ts';
import type { Finding } from './finding.ts';

/** Gives a function that checks the page as it is shown, with unsaved changes and layers. */
export function usePageCheck(): () => Promise<Finding[]> {
  const store = useStore();
  const scopes = useScopes();

  return async () => {
    const page = store.get(pageAtom);
    const catalogue = store.get(catalogueAtom);
    if (!page) return [];
    const drawn = await checkDrawn(page, catalogue).catch((cause): Finding[] => {
      const message = 'The accessibility check could not run.';
      store.set(reportErrorAtom, message, cause);
      return [{ kind: 'accessibility', message, where: 'The whole page' }];
    });
    return [...drawn, ...checkContent(page, { catalogue, scopes, hostValue: hostValueOf })];
  };
}
