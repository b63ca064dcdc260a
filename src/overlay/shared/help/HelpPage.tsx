import { useAtomValue, useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { type Client, hasStatus } from '../../../api/index.ts';
import { working } from '../../activity.ts';
import { fetchHelp } from '../../host/fetch-help.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { Failure, Loading } from '../../ui/feedback.tsx';
import { Markdown } from './Markdown.tsx';

interface HelpPageProps {
  /** What follows `/docs`, such as `/content/quizzes`. */
  path: string;
  /** Shown when there is no such page. Any other failure can be tried again. */
  missing: ReactNode;
  /** Shown after a page that exists. */
  children?: ReactNode;
}

/** A help page: the host's own if it has one, and otherwise the backend's. */
export function HelpPage({ path, missing, children }: HelpPageProps) {
  const client = useClient();
  const { docsUrl } = useAtomValue(hostAtom).options;
  const open = useSetAtom(openPanelAtom);
  const { data, error, mutate } = useSWR<string | null, Error>(
    ['help', path],
    async () =>
      (docsUrl ? await working(fetchHelp(docsUrl, path)) : null) ?? readFromBackend(client, path),
  );

  if (data === null) return missing;
  if (data === undefined) {
    return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;
  }
  return (
    <>
      <Markdown text={data} onOpenPage={(next) => open('info', { path: next })} />
      {children}
    </>
  );
}

async function readFromBackend(client: Client, path: string): Promise<string | null> {
  const [group, item, ...rest] = path.split('/').filter(Boolean);
  if (!group || !item || rest.length > 0 || !client.describe('readHelp')) return null;
  try {
    return (await client.call('readHelp', { group, item })).markdown;
  } catch (error) {
    if (hasStatus(error, 404)) return null;
    throw error;
  }
}
