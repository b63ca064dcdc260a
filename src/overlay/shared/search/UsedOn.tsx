import { useAtomValue, useStore } from 'jotai';
import type { Usage } from '../../../api/operations/search.ts';
import { ACTIVE_STATUS } from '../../../model/index.ts';
import { pathOfId } from '../../../model/pages/route-paths.ts';
import { useRereadAfterEdits } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { countOf } from '../../ui/count-of.ts';
import { Badge, Failure, Loading } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { useStatuses } from '../asset/use-statuses.ts';
import { ReplyPager } from '../ReplyPager.tsx';
import { usePageNumber } from '../use-page-number.ts';
import { openPlace } from './open-place.ts';

const READS = {
  asset: 'listUsages',
  theme: 'listThemeUsages',
  component: 'listComponentUsages',
} as const;

const WAYS = {
  shows: '',
  drawn: '',
  links: 'Links to it',
  contains: 'Contains it',
  relates: 'Lists it as related',
};

export interface Used {
  of?: keyof typeof READS;
  id: string;
}

/** The pages that use something, and the drafts that would. Pressing a page goes there. */
export function UsedOn({ of = 'asset', id }: Used) {
  const store = useStore();
  const { app } = useAtomValue(hostAtom).options;
  const { nameOf } = useStatuses();
  const [page, turnTo] = usePageNumber(id);
  const input = { id, page, ...(of === 'component' && { app }) };
  const { data, error, mutate } = useRead(READS[of], input);
  useRereadAfterEdits(mutate);
  if (!useOperation(READS[of]).enabled) return null;
  if (!data) return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;

  const { results, pagination, is_partial, drafts = [] } = data;
  const total = pagination?.total_records ?? results.length;
  const goTo = ({ id, path = pathOfId(id) }: Usage) => openPlace(store, { page: { id, path } });

  return (
    <>
      <p className="muted" role="status">
        {total + drafts.length === 0
          ? 'No page uses it.'
          : total > 0 && `Used on ${is_partial ? 'at least ' : ''}${countOf(total, 'page')}.`}
      </p>
      <List label="Used in">
        {results.map((user) => (
          <ListRow
            key={user.id}
            title={user.title}
            detail={describe(user)}
            actions={user.status_id !== ACTIVE_STATUS && <Badge>{nameOf(user.status_id)}</Badge>}
            onOpen={() => goTo(user)}
          />
        ))}
        {[...new Set(drafts)].map((title) => (
          <ListRow key={title} title={title} detail="A draft" />
        ))}
      </List>
      <ReplyPager pagination={pagination} onChange={turnTo} />
    </>
  );
}

function describe({ subtype, is_template, how = [] }: Usage): string {
  const kind = is_template ? `Template of ${subtype.name} pages` : subtype.name;
  return [kind, ...how.map((way) => WAYS[way])].filter(Boolean).join(' · ');
}
