import { LEVEL_NAMES, LEVELS, lineage, locate, nameOf } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom, modeAtom, pageAtom, pendingCountAtom } from '../../state/editing/atoms.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { deviceAtom } from './device.ts';
import type { Report } from './report.ts';

/** What a report says of the page as it is being shown. */
export function gatherReport(store: Store): Omit<Report, 'findings' | 'trials'> {
  const page = store.get(pageAtom);
  const device = store.get(deviceAtom);
  const unsaved = store.get(pendingCountAtom);
  const inWindow = `${document.documentElement.offsetWidth} × ${innerHeight} px`;

  return {
    title: page?.title ?? document.title,
    url: location.href,
    viewport: device ? `${device.name}, ${device.width} px wide` : inWindow,
    mode: store.get(modeAtom) + (unsaved > 0 ? ', with unsaved changes' : ''),
    themes: LEVELS.flatMap((level) => {
      const asset = store.get(assetsAtom).get(page?.levels[level] ?? '');
      return asset ? `${LEVEL_NAMES[level]}: ${asset.asset_theme?.name ?? 'No Theme'}` : [];
    }),
    node: describeSelection(store),
  };
}

function describeSelection(store: Store): Report['node'] {
  const subject = store.get(subjectAtom);
  if (!subject) return undefined;
  const { placement, location, node } = subject;
  const names = lineage(location).map((each) => nameOf(store.get(catalogueAtom), each));
  return {
    path: [LEVEL_NAMES[placement.level], `${placement.title} (${placement.id})`, ...names],
    // As it is drawn, which under a stress case is not as it is stored.
    json: locate(placement.tree, node.id)?.node ?? node,
  };
}
