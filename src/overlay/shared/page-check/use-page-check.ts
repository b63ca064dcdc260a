import type { NodeResult } from 'axe-core';
import { useStore } from 'jotai';
import {
  type Catalogue,
  type ComposedPage,
  lineage,
  locate,
  nameOf,
} from '../../../model/index.ts';
import { nodeAt } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { hostValueOf } from '../host-value-of.ts';
import { checkContent } from './check-content.ts';
import type { Finding } from './finding.ts';
import { runAxe } from './run-axe.ts';

/** Gives a function that checks the page as it is shown, with unsaved changes and lenses. */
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

/** What axe-core finds in the page as the host has drawn it. */
async function checkDrawn(page: ComposedPage, catalogue: Catalogue | undefined) {
  const findings = (await runAxe()).flatMap(({ help, nodes }) =>
    nodes.map((result): Finding => {
      const message = `${help}.${contrastOf(result)}`;
      const { section = '', node = '', owner } = nodeAt(result.element ?? null) ?? {};
      const location = locate(page.sections.find(({ id }) => id === section)?.tree, node);
      if (!location) {
        return {
          kind: 'accessibility',
          message,
          where: `The app's own <${result.element?.localName}>`,
        };
      }
      const where = lineage(location)
        .map((each) => nameOf(catalogue, each))
        .join(' › ');
      return { kind: 'accessibility', message, where, ref: { section, node, owner } };
    }),
  );
  // Several elements of one node are one thing to mend.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

/** The one detail worth keeping. The others quote the page, which may show the user's own data. */
function contrastOf({ any }: NodeResult): string {
  const data = any.find(({ id }) => id === 'color-contrast')?.data;
  if (!data?.contrastRatio) return '';
  return ` ${data.fgColor} on ${data.bgColor} is ${data.contrastRatio}:1, and needs ${data.expectedContrastRatio}.`;
}
