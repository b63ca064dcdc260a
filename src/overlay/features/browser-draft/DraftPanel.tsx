import { useAtomValue, useSetAtom, useStore } from 'jotai';
import { FilePenLine, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import type { Step } from '../../../model/index.ts';
import { PermissionLock } from '../../shared/PermissionLock.tsx';
import { FindingList } from '../../shared/page-check/FindingList.tsx';
import { confirmAtom } from '../../state/confirm.ts';
import {
  editorAtom,
  editorStateAtom,
  failureAtom,
  modeAtom,
  pageAtom,
  pendingAtom,
  saveStatusAtom,
} from '../../state/editing/atoms.ts';
import {
  changeModeAtom,
  hasSharedDraftsAtom,
  offeredModesAtom,
} from '../../state/editing/modes.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Notice, Spinner } from '../../ui/feedback.tsx';
import { List } from '../../ui/List.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { ChangeRow } from './ChangeRow.tsx';
import { listChanges } from './list-changes.ts';
import { withoutStep } from './rewind.ts';
import { takeOutPublished } from './take-out-published.ts';
import { usePublish } from './use-publish.ts';

const MAY_BE_PUBLISHED =
  'The server cannot say whether the last Publish went through. If it did, pupils keep seeing this.';

/** The draft that this browser keeps, for a backend that keeps none. */
export default function DraftPanel() {
  const isDraft = useAtomValue(modeAtom) === 'draft';
  const isOffered = useAtomValue(offeredModesAtom).includes('draft');
  const hasSharedDrafts = useAtomValue(hasSharedDraftsAtom);
  const isEmpty = useAtomValue(pendingAtom).length === 0;
  const changeMode = useSetAtom(changeModeAtom);

  const open = useSetAtom(openPanelAtom);

  if (!isDraft && hasSharedDrafts) {
    return (
      <Empty
        icon={FilePenLine}
        message="This app keeps its drafts on the server, where colleagues can share them."
      >
        <Button onClick={() => open('drafts')}>Open Drafts</Button>
      </Empty>
    );
  }
  if (!isDraft) {
    return (
      <Empty
        icon={FilePenLine}
        message="In Draft, your changes wait here until you publish them together."
      >
        {isOffered && <Button onClick={() => changeMode('draft')}>Switch to Draft</Button>}
      </Empty>
    );
  }
  if (isEmpty)
    return <Empty icon={FilePenLine} message="No changes. What you edit now waits here." />;
  return <Review />;
}

function Review() {
  const store = useStore();
  const client = useClient();
  const editor = useAtomValue(editorAtom);
  const steps = useAtomValue(pendingAtom);
  const records = useAtomValue(editorStateAtom);
  const page = useAtomValue(pageAtom);
  const failure = useAtomValue(failureAtom);
  const isSending = useAtomValue(saveStatusAtom) === 'saving';
  const { publish, isChecking, findings } = usePublish();
  const changes = useMemo(() => listChanges(records, steps, page), [records, steps, page]);
  const { permitted, needs } = useOperation('saveEdits');
  const isBusy = isChecking || isSending;

  /** What is published cannot be discarded, so after a failure it first finds out what is. */
  async function confirm(title: string, message: string): Promise<boolean> {
    let doubt = '';
    try {
      if (failure && (await takeOutPublished(editor, client, steps))) {
        const news = 'The last Publish went through after all. Nothing was discarded.';
        store.set(toastAtom, { tone: 'info', message: news });
        return false;
      }
    } catch {
      doubt = `${MAY_BE_PUBLISHED} `;
    }
    return store.set(confirmAtom, {
      title,
      message: doubt + message,
      action: 'Discard',
      danger: true,
    });
  }

  async function discard(step: Step) {
    const kept = withoutStep(records, steps, step).map(({ id }) => id);
    const alsoGone = steps.filter(({ id }) => id !== step.id && !kept.includes(id));
    const labels = alsoGone.map(({ label }) => `"${label}"`).join(', ');
    const message = labels ? `What depends on it goes too: ${labels}. ` : '';
    if (await confirm(`Discard "${step.label}"?`, `${message}This cannot be undone.`)) {
      editor.keepOnly(withoutStep(editor.state, editor.state.pending, step));
    }
  }

  async function discardAll() {
    if (await confirm('Discard the whole draft?', 'This cannot be undone.')) editor.keepOnly([]);
  }

  return (
    <>
      <PanelBody>
        {!permitted && (
          <>
            <PermissionLock needs={needs} />
            <Notice tone="neutral">
              Your draft is kept in this browser until you may publish it, or you discard it.
            </Notice>
          </>
        )}
        {failure && (
          <Notice tone="danger">
            Publishing did not finish, and your draft is kept. {failure}
          </Notice>
        )}
        {findings.length > 0 && (
          <>
            <Notice tone="warning" icon={TriangleAlert}>
              {!failure && 'Nothing is published yet. '}The page check has findings in the sections
              that you changed.
            </Notice>
            <FindingList findings={findings} />
          </>
        )}
        <List label="Changes">
          {changes.map((change) => (
            <ChangeRow
              key={change.step.id}
              change={change}
              disabled={isBusy}
              onDiscard={() => discard(change.step)}
            />
          ))}
        </List>
      </PanelBody>
      <PanelFoot>
        <Button look="quiet" disabled={isBusy} onClick={discardAll}>
          Discard all
        </Button>
        <span className="grow" />
        <Button
          look="primary"
          icon={isBusy ? Spinner : undefined}
          aria-busy={isBusy}
          disabled={!permitted}
          onClick={isBusy ? undefined : publish}
        >
          {findings.length > 0 ? 'Publish anyway' : 'Publish'}
        </Button>
      </PanelFoot>
    </>
  );
}
