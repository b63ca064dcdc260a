import { useSetAtom } from 'jotai';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { ReplyPager } from '../../shared/ReplyPager.tsx';
import { useRereadAfterEdits } from '../../state/editing/use-records.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { FailureNotice } from '../../ui/FailureNotice.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Time } from '../../ui/Time.tsx';

/** A page's words live in its sections, each with a history of its own. */
export function SectionHistories({ pageId }: { pageId: string }) {
  const open = useSetAtom(openPanelAtom);
  const [page, setPage] = useState(1);
  const { data, error, mutate } = useRead(
    'listSectionHistories',
    { id: pageId, page },
    { keepPreviousData: true },
  );
  useRereadAfterEdits(mutate);
  if (error) {
    const message = `The histories of its sections could not be loaded. ${error.message}`;
    return <FailureNotice message={message} onRetry={mutate} />;
  }
  const count = data?.pagination?.total_records ?? data?.results.length;
  if (!data || !count) return null;

  return (
    <Disclosure title="Histories of its sections" count={count}>
      <ReplyPager pagination={data.pagination} onChange={setPage} />
      <List label="Histories of its sections">
        {data.results.map(({ id, title, latest }) => (
          <ListRow
            key={id}
            title={title}
            detail={
              <>
                v{latest.version} · {latest.user.full_name} · <Time iso={latest.create_date_utc} />
              </>
            }
            actions={<ChevronRight aria-hidden />}
            onOpen={() => open('asset-versions', { id, from: pageId })}
          />
        ))}
      </List>
    </Disclosure>
  );
}
