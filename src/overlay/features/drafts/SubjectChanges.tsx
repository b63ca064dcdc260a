import { useAtomValue, useStore } from 'jotai';
import { FolderInput, Undo2 } from 'lucide-react';
import { useMemo } from 'react';
import type { Output } from '../../../api/index.ts';
import type { Draft, DraftChange } from '../../../api/operations/drafts.ts';
import type { Change, Names } from '../../../model/changes/change.ts';
import { describeEdits } from '../../../model/changes/describe-edits.ts';
import {
  applyToRecords,
  assetsNeededBy,
  indexAssets,
  invert,
  mediaKindOf,
  NO_RECORDS,
  pathOf,
  type Records,
  summaryOf,
  themesChangedBy,
  unlessRefused,
  walk,
} from '../../../model/index.ts';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { Changes } from '../../shared/diff/ChangeList.tsx';
import { useNames } from '../../shared/diff/use-names.ts';
import { hasEnded } from '../../shared/draft-words.ts';
import { confirmAtom } from '../../state/confirm.ts';
import { editorAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { enterDraftAtom, useDrafts } from '../../state/editing/modes.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge, Failure, Loading } from '../../ui/feedback.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { useDraftActions } from './use-draft-actions.ts';

const MAX_RECORDS = 1000;

function toRecords({ assets, themes }: Output<'readDraftRecords'>['before']): Records {
  return { assets: indexAssets(assets), themes: new Map(themes.map((theme) => [theme.id, theme])) };
}

interface SubjectChangesProps {
  draft: Draft;
  changes: DraftChange[];
  /** Of all the draft's subjects, by id. A tab outside the draft cannot look up those that are new. */
  titles: ReadonlyMap<string, string>;
}

/** What a draft does to one page, piece of content or theme. */
export function SubjectChanges({ draft, changes, titles }: SubjectChangesProps) {
  const store = useStore();
  const { subject } = changes[0] as DraftChange;
  const isInView = useAtomValue(routeAssetIdAtom) === subject.id && subject.kind === 'asset';
  const edits = changes.flatMap((change) => change.edits);
  const named = [
    subject.id,
    ...changes.flatMap(({ created }) => created),
    ...assetsNeededBy(edits),
    ...themesChangedBy(edits),
  ];
  const ids = [...new Set(named)].slice(0, MAX_RECORDS);
  const { data, error, mutate } = useRead(
    'readDraftRecords',
    { id: draft.id, ids },
    { keepPreviousData: true },
  );
  const [before, after] = useMemo(
    () => (data ? [toRecords(data.before), toRecords(data.after)] : [NO_RECORDS, NO_RECORDS]),
    [data],
  );
  const known = useNames(ids, before.assets, after.assets);
  const names: Names = { ...known, asset: (id) => titles.get(id) ?? known.asset(id) };
  const asset = subject.kind === 'asset' ? after.assets.get(subject.id) : undefined;

  async function visit() {
    const isInside = hasEnded(draft) || store.get(editorAtom).state.draft === draft.id;
    if (!asset || !(isInside || (await store.set(enterDraftAtom, draft.id)))) return;
    if (mediaKindOf(asset)) store.set(openPanelAtom, 'media-item', { id: asset.id });
    else store.get(hostAtom).adapter.navigate(pathOf(asset));
  }

  return (
    <section className="draft-group stack" aria-label={subject.title}>
      <div className="row">
        <h4 className="grow truncate">{subject.title}</h4>
        {subject.kind === 'theme' && <Badge>Theme</Badge>}
        <HiddenBadge asset={asset} />
        {isInView && <Badge>This page</Badge>}
        {asset && !isInView && (
          <Button look="quiet" aria-label={`Go to ${subject.title}`} onClick={visit}>
            {mediaKindOf(asset) ? 'Show' : 'Go to page'}
          </Button>
        )}
      </div>
      {!data && (error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />)}
      {data &&
        changes.map((change) => (
          <ChangeRow
            key={change.id}
            draft={draft}
            change={change}
            told={tell(change, before, after, names)}
          />
        ))}
    </section>
  );
}

/** One change in words, apart from the others that the same records have had. */
function tell(
  { edits, created, subject }: DraftChange,
  before: Records,
  after: Records,
  names: Names,
): Change[] {
  if (created.length > 0) {
    const asset = after.assets.get(subject.id);
    const kind =
      (asset && mediaKindOf(asset))?.replace('audio', 'recording') ??
      asset?.subtype.name ??
      'theme';
    const nodes = created.flatMap((id) => {
      const tree = after.assets.get(id)?.tree;
      return tree ? [...walk(tree)] : [];
    });
    const to = nodes.map(summaryOf).filter(Boolean).join(' · ');
    return [{ kind: 'added', subject: subject.title, detail: `new ${kind.toLowerCase()}`, to }];
  }
  const withIt = unlessRefused(() => applyToRecords(before, edits));
  if (withIt) return describeEdits(edits, before, withIt, names);
  return describeEdits(
    edits,
    unlessRefused(() => applyToRecords(after, invert(edits))) ?? before,
    after,
    names,
  );
}

function ChangeRow({ draft, change, told }: { draft: Draft; change: DraftChange; told: Change[] }) {
  const store = useStore();
  const { runOrReport } = useDraftActions();
  const mayTakeOut = useAllowance()('takeOutChange').permitted && !hasEnded(draft);
  const others = useDrafts().data?.drafts.filter(({ id }) => id !== draft.id) ?? [];
  const name = told[0]?.subject ?? change.subject.title;
  const input = { id: draft.id, revision: draft.revision, change: change.id };

  async function discard() {
    const message = 'It leaves the draft, for everyone who works in it. This cannot be undone.';
    if (
      await store.set(confirmAtom, {
        title: `Discard this change to ${name}?`,
        message,
        action: 'Discard',
        danger: true,
      })
    )
      await runOrReport('takeOutChange', input);
  }

  async function moveTo({ id, title }: Draft) {
    if (await runOrReport('takeOutChange', { ...input, to: id }))
      store.set(toastAtom, { tone: 'success', message: `The change is now in "${title}".` });
  }

  return (
    <div className="draft-change row">
      <div className="grow">
        <Changes label={`Change to ${name}`} changes={told} limit={8} />
      </div>
      {mayTakeOut && (
        <Menu
          label={`Actions for ${name}`}
          items={[
            ...others.map((other) => ({
              key: other.id,
              label: `Move to "${other.title}"`,
              icon: FolderInput,
              run: () => moveTo(other),
            })),
            { label: 'Discard this change', icon: Undo2, danger: true, run: discard },
          ]}
        />
      )}
    </div>
  );
}
