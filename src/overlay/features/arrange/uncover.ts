import { lineage } from '../../../model/index.ts';
import { elementsOf, revealNode } from '../../host/marked-nodes.ts';
import { openAround } from '../../host/open-around.ts';
import type { Store } from '../../state/atoms.ts';
import { refOf, subjectAtom } from '../../state/editing/subject.ts';

const nextFrame = () => new Promise(requestAnimationFrame);

/** Opens the tabs and accordions around the selected node, from the outside in, and shows it. */
export async function uncover(store: Store) {
  const subject = store.get(subjectAtom);
  if (!subject) return;
  const ref = refOf(subject);
  const path = lineage(subject.location).map(({ id }) => id);

  let hasOpened = false;
  for (const [depth, node] of path.entries()) {
    const [element] = elementsOf({ ...ref, node });
    const [holder] = elementsOf({ ...ref, node: path[depth - 1] ?? '' });
    if (!openAround(element, holder)) continue;
    hasOpened = true;
    await nextFrame();
  }
  if (hasOpened) revealNode(ref);
}
