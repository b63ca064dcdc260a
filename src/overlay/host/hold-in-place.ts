import { boxOfNode, type NodeRef } from './marked-nodes.ts';

/** Call just before the page reflows: a node that is in view is scrolled back to where it stood. */
export function holdInPlace(ref: NodeRef) {
  const before = boxOfNode(ref);
  if (!before || before.top < 0 || before.top > innerHeight) return;
  const width = document.documentElement.offsetWidth;

  requestAnimationFrame(() => {
    const after = boxOfNode(ref);
    if (after && document.documentElement.offsetWidth !== width)
      scrollBy({ top: after.top - before.top, behavior: 'instant' });
  });
}
