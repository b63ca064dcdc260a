import { atom, useAtomValue } from 'jotai';
import { reasonsHidden } from '../../../model/content/availability.ts';
import { customScopesAtom, restingStateAtom } from '../../state/editing/atoms.ts';
import { appGroupsAtom } from '../../state/editing/hidden.ts';
import { Lazy } from '../../ui/Lazy.tsx';

const loadMarks = () => import('./HiddenMarks.tsx');

/** The page's sections that are hidden, or have a last day and so may come to be. */
const doubtfulSectionsAtom = atom((get) => {
  const { page, assets } = get(restingStateAtom);
  const known = { appGroups: get(appGroupsAtom) };
  const now = new Date();
  const ids = page?.sections
    .map(({ id }) => id)
    .filter((id) => {
      const section = assets.get(id);
      if (!section) return false;
      return section.public_info.available_until || reasonsHidden(section, now, known).length > 0;
    });
  // As text, so that the same sections draw nothing anew.
  return JSON.stringify([...new Set(ids)]);
});

/** Marks what staff see on the page and pupils do not. Most pages have none, and load no more. */
export function HiddenLayer() {
  const sectionIds: string[] = JSON.parse(useAtomValue(doubtfulSectionsAtom));
  const hasScopes = Boolean(useAtomValue(customScopesAtom)?.length);
  if (sectionIds.length === 0 && !hasScopes) return null;
  return <Lazy unseen load={loadMarks} props={{ sectionIds }} />;
}
