import { useStore } from 'jotai';
import { isPermitted } from '../../../api/index.ts';
import { lockReason } from '../../shared/PermissionLock.tsx';
import { confirmAtom } from '../../state/confirm.ts';
import { viewAtom } from '../../state/drafts-view.ts';
import { useDrafts } from '../../state/editing/modes.ts';
import { useAllowance, usePermissions } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { PanelFoot } from '../../ui/PanelLayout.tsx';
import type { StepName } from './steps/index.ts';
import { useDraftActions, type WholeDraft } from './use-draft-actions.ts';

/** The buttons that move a draft on, as far as this user may. */
export function NextSteps({ whole, onStep }: { whole: WholeDraft; onStep(step: StepName): void }) {
  const { draft, changes, conflicts } = whole;
  const { id, state, reviewers, authors } = draft;
  const { runOrReport } = useDraftActions();
  const allowance = useAllowance();
  const userId = useRead('readUser', {}).data?.user.id;
  const mayPublish = isPermitted(['content.publish'], usePermissions().data?.permissions);
  const requiresReview = useDrafts().data?.requires_review;
  const mayWrite = allowance('submitDraft').permitted;

  if (state === 'discarded' || draft.is_rolled_back) return null;
  if (state === 'published') return mayWrite && <RollBack whole={whole} />;

  const isAmong = (people: { id: string }[]) => people.some((person) => person.id === userId);
  const mayReview =
    state === 'in_review' && (isAmong(reviewers) || (mayPublish && !isAmong(authors)));
  const isCleared =
    state === 'approved' || state === 'scheduled' || (draft.rollback_of && draft.revision === 0);
  const obstacle = [
    changes.length === 0 && 'This draft has no changes yet',
    conflicts.length > 0 && `Settle the ${countOf(conflicts.length, 'conflict')} first`,
    requiresReview && !isCleared && 'This app needs a draft to be approved first',
    requiresReview && !mayPublish && lockReason(['content.publish']),
    !allowance('publishDraft').permitted && 'Preview saves nothing',
  ].find(Boolean) as string | undefined;
  const release = { disabled: obstacle !== undefined, hint: obstacle };
  if (!mayWrite && !mayReview) return null;

  return (
    <PanelFoot>
      <div className="draft-actions row grow">
        {mayReview && (
          <div className="row">
            <Button onClick={() => onStep('requestChanges')}>Ask for changes</Button>
            <Button
              look="primary"
              disabled={requiresReview && isAmong(authors)}
              hint={
                requiresReview && isAmong(authors) ? 'You have written in this draft' : undefined
              }
              onClick={() => onStep('approve')}
            >
              Approve
            </Button>
          </div>
        )}
        {mayWrite && !mayReview && state !== 'scheduled' && state !== 'approved' && (
          <Button
            look={requiresReview && state === 'open' ? 'primary' : 'plain'}
            disabled={changes.length === 0}
            onClick={() => onStep('submit')}
          >
            {state === 'open' ? 'Submit for review' : 'Change reviewers'}
          </Button>
        )}
        {state === 'scheduled' && mayWrite && (
          <Button onClick={() => runOrReport('unscheduleDraft', { id })}>Cancel schedule</Button>
        )}
        {mayWrite && (
          <div className="row">
            <Button {...release} onClick={() => onStep('schedule')}>
              {state === 'scheduled' ? 'Reschedule' : 'Schedule'}
            </Button>
            <Button
              look={obstacle || mayReview ? 'plain' : 'primary'}
              {...release}
              onClick={() => onStep('publish')}
            >
              Publish
            </Button>
          </div>
        )}
      </div>
    </PanelFoot>
  );
}

function RollBack({ whole: { draft, changes } }: { whole: WholeDraft }) {
  const store = useStore();
  const { runOrReport } = useDraftActions();
  const { permitted } = useAllowance()('publishDraft');

  /** One step, unless later work is in the way. The draft that it makes then stays, to be settled. */
  async function rollBack() {
    const message = `Its ${countOf(changes.length, 'change')} will be taken back for pupils now. What others have done since stays.`;
    const question = {
      title: `Roll back "${draft.title}"?`,
      message,
      action: 'Roll back',
      danger: true,
    };
    if (!(await store.set(confirmAtom, question))) return;
    const made = await runOrReport('rollBackDraft', { id: draft.id });
    if (!made) return;
    const { id, revision } = made.draft;
    store.set(viewAtom, { id });
    if (made.conflicts.length > 0) {
      const message =
        'Nothing is rolled back yet: someone has since changed the same things. Choose what to keep, and publish.';
      store.set(toastAtom, { tone: 'info', message });
    } else if (await runOrReport('publishDraft', { id, revision })) {
      store.set(toastAtom, { tone: 'success', message: `"${draft.title}" is rolled back.` });
    }
  }

  return (
    <PanelFoot>
      <span className="grow" />
      <Button
        disabled={!permitted}
        hint={permitted ? undefined : 'Preview saves nothing'}
        onClick={rollBack}
      >
        Roll back
      </Button>
    </PanelFoot>
  );
}
