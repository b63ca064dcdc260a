import { useAtomValue, useSetAtom, useStore } from 'jotai';
import { ArrowLeft, CalendarClock, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { hasEnded, namesOf, standingOf, tellEvent } from '../../shared/draft-words.ts';
import { confirmAtom } from '../../state/confirm.ts';
import { viewAtom } from '../../state/drafts-view.ts';
import { draftIdAtom } from '../../state/editing/atoms.ts';
import { enterDraftAtom } from '../../state/editing/modes.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Badge, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { Quote } from '../../ui/Quote.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { Time } from '../../ui/Time.tsx';
import { ChangesTab } from './ChangesTab.tsx';
import { DraftCheck } from './DraftCheck.tsx';
import { NextSteps } from './NextSteps.tsx';
import { PreviewLinks } from './PreviewLinks.tsx';
import { STEPS, type StepName } from './steps/index.ts';
import { InBothZones } from './steps/ScheduleForm.tsx';
import { useDraftActions, type WholeDraft } from './use-draft-actions.ts';

const TABS = [
  { key: 'changes', title: 'Changes', isOfOpen: false },
  { key: 'check', title: 'Check', isOfOpen: true },
  { key: 'links', title: 'Preview links', isOfOpen: true },
  { key: 'activity', title: 'Activity', isOfOpen: false },
] as const;

/** One draft: what it changes, how it stands, and what can be done with it next. */
export function DraftView({ whole }: { whole: WholeDraft }) {
  const { draft } = whole;
  const [chosen, setTab] = useState<(typeof TABS)[number]['key']>('changes');
  const [step, setStep] = useState<StepName>();
  const tabs = TABS.filter(({ isOfOpen }) => !isOfOpen || !hasEnded(draft));
  const tab = tabs.find(({ key }) => key === chosen)?.key ?? 'changes';

  const Step = step && STEPS[step];
  if (Step) return <Step whole={whole} onClose={() => setStep(undefined)} />;
  return (
    <>
      <Heading whole={whole} onRename={() => setStep('rename')} />
      <Tabs
        label="Draft"
        tabs={tabs}
        current={tab}
        onChange={(key) => setTab(key as typeof chosen)}
      >
        <PanelBody>
          {tab === 'changes' && <ChangesTab whole={whole} />}
          {tab === 'check' && <DraftCheck whole={whole} />}
          {tab === 'links' && <PreviewLinks whole={whole} />}
          {tab === 'activity' && <Activity whole={whole} />}
        </PanelBody>
      </Tabs>
      <NextSteps whole={whole} onStep={setStep} />
    </>
  );
}

function Heading({ whole, onRename }: { whole: WholeDraft; onRename(): void }) {
  const { draft, changes, conflicts } = whole;
  const store = useStore();
  const show = useSetAtom(viewAtom);
  const isInside = useAtomValue(draftIdAtom) === draft.id;
  const mayWrite = useAllowance()('renameDraft').permitted && !hasEnded(draft);
  const { end } = useDraftActions();
  const { id, title, authors, reviewers, schedule, last_event: event } = draft;
  const { name, tone } = standingOf(draft);

  async function discard() {
    const message = `Its ${countOf(changes.length, 'change')} will be lost, for everyone who works in it. This cannot be undone.`;
    if (
      !(await store.set(confirmAtom, {
        title: `Discard "${title}"?`,
        message,
        action: 'Discard',
        danger: true,
      }))
    )
      return;
    try {
      await end('discardDraft', { id });
      store.set(toastAtom, { tone: 'success', message: `"${title}" is discarded.` });
      show('list');
    } catch (cause) {
      store.set(reportErrorAtom, (cause as Error).message, cause);
    }
  }

  const people = [
    authors.length > 0 && `Written by ${namesOf(authors)}.`,
    reviewers.length > 0 && `For review by ${namesOf(reviewers)}.`,
  ];
  return (
    <PanelHead>
      <div className="row">
        <IconButton icon={ArrowLeft} label="All drafts" onClick={() => show('list')} />
        <h3 className="draft-title grow" dir="auto">
          {title}
        </h3>
        <Badge tone={tone}>{name}</Badge>
        {mayWrite && (
          <Menu
            label="Draft actions"
            items={[
              { label: 'Rename', icon: Pencil, run: onRename },
              { label: 'Discard draft', icon: Trash2, danger: true, run: discard },
            ]}
          />
        )}
      </div>
      {people.some(Boolean) && <p className="muted small">{people.filter(Boolean).join(' ')}</p>}
      {schedule && conflicts.length > 0 && (
        <Notice tone="danger" icon={CalendarClock}>
          A conflict is in the way of its schedule. Settle that, and schedule it again.
        </Notice>
      )}
      {schedule && conflicts.length === 0 && (
        <Notice icon={CalendarClock}>
          Will be published on <InBothZones {...schedule} /> A change to the draft cancels this.
        </Notice>
      )}
      {event.note && (
        <Notice tone={event.action === 'stopped' ? 'danger' : 'neutral'}>
          <strong>{tellEvent(event)}</strong>
          <p className="draft-note" dir="auto">
            {event.note}
          </p>
        </Notice>
      )}
      {!isInside && !hasEnded(draft) && (
        <Button onClick={() => store.set(enterDraftAtom, id)}>Switch to this draft</Button>
      )}
    </PanelHead>
  );
}

function Activity({ whole }: { whole: WholeDraft }) {
  return (
    <List label="Activity">
      {whole.events.map((event) => (
        <ListRow key={event.id} title={tellEvent(event)} detail={<Time iso={event.date} />}>
          {event.note && <Quote text={event.note} />}
        </ListRow>
      ))}
    </List>
  );
}
