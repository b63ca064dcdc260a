import { createRoot, type Root, type RootOptions } from 'react-dom/client';

/**
 * A React root that adds nothing to the host's document. React would listen there for
 * `selectionchange` for good, an event that tells nothing about a shadow root.
 */
export function createContainedRoot(container: HTMLElement, options: RootOptions): Root {
  Object.defineProperty(container, 'ownerDocument', { value: null, configurable: true });
  const root = createRoot(container, options);
  Reflect.deleteProperty(container, 'ownerDocument');
  return root;
}
