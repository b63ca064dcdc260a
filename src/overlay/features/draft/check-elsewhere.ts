import type { Step } from '../../../model/index.ts';
import { hostValueOf } from '../../shared/host-value-of.ts';
import { checkContent } from '../../shared/page-check/check-content.ts';
import type { Finding } from '../../shared/page-check/finding.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';

/**
 * Checks those of a draft's sections that are on other pages. They cannot be drawn here, and have
 * other scopes and themes.
 */
export function checkElsewhere(store: Store, ids: string[], steps: readonly Step[]): Finding[] {
  const shown = store.get(pageAtom)?.sections.map(({ id }) => id) ?? [];
  return ids.flatMap((id) => {
    const { title = '', tree } = store.get(assetsAtom).get(id) ?? {};
    if (!tree || shown.includes(id) || isTakenAway(id, steps)) return [];
    const sections = [{ id, title, tree, level: 'page' as const, owner: '' }];
    const surroundings = {
      catalogue: store.get(catalogueAtom),
      scopes: undefined,
      hostValue: hostValueOf,
    };
    return checkContent({ sections, tokens: [] }, surroundings)
      .filter(({ kind }) => kind !== 'token')
      .map(({ kind, message, where }) => ({
        kind,
        message,
        where: `Another page: ${title} › ${where}`,
      }));
  });
}

function isTakenAway(section: string, steps: readonly Step[]): boolean {
  const last = steps
    .flatMap(({ edits }) => edits)
    .findLast((edit) => 'item' in edit && !edit.at.slot && edit.item.id === section);
  return last?.op === 'remove';
}
