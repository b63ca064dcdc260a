import type { NodeRef } from '../host/marked-nodes.ts';

const [PANEL, SECTION, NODE] = ['acetate-panel', 'acetate-section', 'acetate-node'];

/** An address that opens a page with the overlay on, a panel open and perhaps a node selected. */
export function linkTo(page: string, panel: string, ref?: NodeRef | null): string {
  const url = new URL(page, location.href);
  for (const [name, value] of Object.entries({
    acetate: '1',
    [PANEL]: panel,
    [SECTION]: ref?.section,
    [NODE]: ref?.node,
  })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

/** What the address bar asks for, if it holds such a link. */
export function readLink(): { panel: string; ref: NodeRef | null } | undefined {
  const query = new URLSearchParams(location.search);
  const [panel, section, node] = [PANEL, SECTION, NODE].map((name) => query.get(name));
  return panel ? { panel, ref: section && node ? { section, node } : null } : undefined;
}
