import { atom } from 'jotai';
import { tabAtom } from '../../../state/atoms.ts';
import { focusPanelAtom } from '../../../state/panels.ts';

interface Stop {
  id: string;
  title: string;
}

const storedAtom = tabAtom<Stop[]>('sitemap', []);

/** The assets that were opened one from another, the one in view last. Empty for the overview. */
export const trailAtom = atom(
  (get) => get(storedAtom),
  (_get, set, trail: Stop[]) => {
    // The control that was pressed is about to go, and would take the focus with it.
    set(focusPanelAtom, 'sitemap');
    set(storedAtom, trail);
  },
);

/** Goes on to an asset, or back to it if it is on the trail. */
export const visitAtom = atom(null, (get, set, { id, title }: Stop) => {
  const trail = get(trailAtom);
  const index = trail.findIndex((stop) => stop.id === id);
  set(trailAtom, [...(index < 0 ? trail : trail.slice(0, index)), { id, title }]);
});
