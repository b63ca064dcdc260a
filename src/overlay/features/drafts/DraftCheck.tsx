import { useAtomValue, useStore } from 'jotai';
import { CircleCheck } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { DraftSubject } from '../../../api/operations/drafts.ts';
import { checkContent } from '../../../model/checks/check-content.ts';
import { itemsAmong } from '../../../model/checks/check-media.ts';
import type { Finding } from '../../../model/checks/finding.ts';
import {
  type Asset,
  DELETED_STATUS,
  indexAssets,
  isMediaId,
  isPage,
  mediaIdsOn,
  pathOf,
} from '../../../model/index.ts';
import { hostValueOf } from '../../shared/host-value-of.ts';
import { FindingList } from '../../shared/page-check/FindingList.tsx';
import { usePageCheck } from '../../shared/page-check/use-page-check.ts';
import { checkAcrossPages } from '../../shared/search/read-report.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { draftIdAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { appGroupsAtom, hiddenNote, whyHidden } from '../../state/editing/hidden.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Notice, Spinner } from '../../ui/feedback.tsx';
import type { WholeDraft } from './use-draft-actions.ts';

const MAX_ITEMS = 1000;

interface Result {
  subject: DraftSubject;
  findings: Finding[];
  error?: string;
}

/** Runs the page check on each page that a draft changes, as the draft has it. */
export function DraftCheck({ whole: { draft, changes } }: { whole: WholeDraft }) {
  const store = useStore();
  const client = useClient();
  const checkDrawnPage = usePageCheck({ asPublished: true });
  const isInside = useAtomValue(draftIdAtom) === draft.id;
  const routeId = useAtomValue(routeAssetIdAtom);
  const drawnId = isInside ? routeId : undefined;
  const [results, setResults] = useState<Result[]>([]);
  const subjects = [
    ...new Map(changes.map(({ subject }) => [subject.id, subject])).values(),
  ].filter(({ kind, id }) => kind === 'asset' && !isMediaId(id));
  const how = { draft: draft.id };

  async function check({ id }: DraftSubject): Promise<Finding[]> {
    const [asset] = (await client.call('readAssets', { ids: [id] }, how)).assets;
    if (!asset || asset.status_id === DELETED_STATUS) return [];
    const why = whyHidden(asset, new Date(), { appGroups: store.get(appGroupsAtom) });
    const unseen: Finding[] = why
      ? [{ kind: 'unseen', message: hiddenNote(why), where: asset.title }]
      : [];
    return [...unseen, ...(await checkPage(asset))];
  }

  async function checkPage(asset: Asset): Promise<Finding[]> {
    if (asset.id === drawnId) return checkDrawnPage();
    if (!isPage(asset)) return [];
    const { page } = await client.call('readPage', { app: draft.app, path: pathOf(asset) }, how);
    const ids = mediaIdsOn(page).slice(0, MAX_ITEMS);
    const items = ids.length > 0 ? (await client.call('readAssets', { ids }, how)).assets : [];
    const surroundings = {
      itemOf: itemsAmong(indexAssets(items), store.get(appGroupsAtom)),
      catalogue: store.get(catalogueAtom),
      scopes: undefined,
      hostValue: hostValueOf,
    };
    const across = await checkAcrossPages(store, client, [asset.id], how);
    // Its nodes are not on the page in view, and so cannot be selected.
    return [...checkContent(page, surroundings), ...across].map(
      ({ ref: _, ...finding }) => finding,
    );
  }

  const checkAll = useEffectEvent(async (signal: AbortSignal) => {
    setResults([]);
    for (const subject of subjects) {
      const result = await check(subject).then(
        (findings) => ({ subject, findings }),
        ({ message }) => ({ subject, findings: [], error: message }),
      );
      if (signal.aborted) return;
      setResults((earlier) => [...earlier, result]);
    }
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what the results hold for
  useEffect(() => {
    const checking = new AbortController();
    checkAll(checking.signal);
    return () => checking.abort();
  }, [draft.revision, drawnId]);

  const faulty = results.filter(({ findings, error }) => findings.length > 0 || error);
  const pages = countOf(subjects.length, 'changed page');
  const some = (count: number) =>
    subjects.length === 1 ? 'the changed page' : `${count} of ${pages}`;
  return (
    <>
      <div role="status" aria-label="Page check">
        {results.length < subjects.length ? (
          <Notice tone="neutral" icon={Spinner}>
            Checking {some(results.length + 1)}
          </Notice>
        ) : faulty.length === 0 ? (
          <Notice tone="success" icon={CircleCheck}>
            The page check found nothing on {pages}.
          </Notice>
        ) : (
          <Notice tone="warning">The page check has findings on {some(faulty.length)}.</Notice>
        )}
      </div>
      {faulty.map(({ subject, findings, error }) => (
        <section
          key={subject.id}
          className="draft-group stack"
          aria-label={`Findings on ${subject.title}`}
        >
          <h4>{subject.title}</h4>
          {error && <Notice tone="danger">It could not be checked. {error}</Notice>}
          <FindingList findings={findings} />
        </section>
      ))}
      {subjects.some(({ id }) => id !== drawnId) && (
        <p className="muted small">
          Contrast and other accessibility rules need the page drawn. To check those too, go to a
          page in this draft.
        </p>
      )}
    </>
  );
}
