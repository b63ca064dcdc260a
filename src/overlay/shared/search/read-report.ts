import { isNotOffered } from '../../../api/api-error.ts';
import type { Client, Input } from '../../../api/index.ts';
import type { ReportedFinding } from '../../../api/operations/search.ts';
import type { CallOptions } from '../../../api/transport.ts';
import type { Finding } from '../../../model/checks/finding.ts';
import { BUILT_IN_SCOPES } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { hostAtom, hostContextAtom } from '../../state/host.ts';

/** What only the server can tell, since it depends on other pages. */
const ACROSS_PAGES = ['link', 'expiring', 'unlinked'];

/** Asks for a part of the content report, and tells the server which scopes are the host's own. */
export function readReport(
  store: Store,
  client: Client,
  part: Input<'readContentReport'>,
  how?: CallOptions,
) {
  const known = [
    ...BUILT_IN_SCOPES,
    ...(store.get(pageAtom)?.customScopes ?? []).map(({ key }) => key),
  ];
  const ofHost = Object.keys(store.get(hostContextAtom).scopes ?? {}).filter(
    (name) => !known.includes(name),
  );
  const { app } = store.get(hostAtom).options;
  return client.call(
    'readContentReport',
    { app, host_scopes: ofHost.join() || undefined, ...part },
    how,
  );
}

/** The report's share of a page check. A backend without a report has none. */
export async function checkAcrossPages(
  store: Store,
  client: Client,
  ids: string[],
  how?: CallOptions,
): Promise<Finding[]> {
  if (!client.describe('readContentReport') || ids.length === 0) return [];
  return readReport(store, client, { only: ids.join() }, how).then(
    ({ results }) => results.filter(({ kind }) => ACROSS_PAGES.includes(kind)).map(toFinding),
    (error: Error) => {
      const message = `Links could not be checked. ${error.message}`;
      return isNotOffered(error) ? [] : [{ kind: 'link', message, where: 'The whole page' }];
    },
  );
}

function toFinding({ kind, message, where, asset, node, page }: ReportedFinding): Finding {
  return { kind, message, where, ref: node ? { section: asset, node, owner: page.id } : undefined };
}
