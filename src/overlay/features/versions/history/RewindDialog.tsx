import { useAtomValue, useSetAtom } from 'jotai';
import { Layers } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { OperationName } from '../../../../api/index.ts';
import { describeEdits } from '../../../../model/changes/describe-edits.ts';
import { sectionsOf } from '../../../../model/history/joined-sections.ts';
import { WRITTEN_FIELDS } from '../../../../model/history/rewind.ts';
import {
  type Asset,
  type AssetField,
  type Assets,
  applyToRecords,
  assetChangedBy,
  assetsNeededBy,
  changedFieldsOf,
  type Edit,
  fieldSetBy,
  isFieldEdit,
  type Records,
} from '../../../../model/index.ts';
import { useAskAboutEdits } from '../../../shared/asset/ask-first.ts';
import { Changes } from '../../../shared/diff/ChangeList.tsx';
import { useNames } from '../../../shared/diff/use-names.ts';
import { PermissionLock } from '../../../shared/PermissionLock.tsx';
import { restingStateAtom, saveAtom } from '../../../state/editing/atoms.ts';
import { useAllowance } from '../../../state/reads/allowance.tsx';
import { Button } from '../../../ui/Button.tsx';
import { countOf } from '../../../ui/count-of.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Failure, Loading, Notice, Spinner } from '../../../ui/feedback.tsx';
import { Time } from '../../../ui/Time.tsx';
import { titleOfField } from '../fields.ts';
import { KeptNotice } from '../KeptNotice.tsx';
import { SectionNote } from './SectionNote.tsx';
import { type Rewind, type RewindChoices, useRewind } from './use-rewind.ts';
import type { Timeline } from './use-timeline.ts';

const WORDS = {
  undo: {
    title: 'Undo this change?',
    action: 'Undo the change',
    label: 'Undo an earlier change',
    done: 'The change was undone.',
    nothing: 'Undoing it would change nothing.',
  },
  restore: {
    title: 'Restore the page to here?',
    action: 'Restore the page',
    label: 'Restore the page',
    done: 'The page was restored.',
    nothing: 'Restoring would change nothing.',
  },
};

/** The fields that take more than the permission to edit, each with an operation that has the same need. */
const GUARDS: Partial<Record<AssetField, OperationName>> = {
  status_id: 'setStatus',
  public_info: 'updatePublicInfo',
  media_group_ids: 'setAssetMediaGroups',
  asset_theme: 'attachTheme',
};

interface RewindDialogProps {
  page: Asset;
  timeline: Timeline;
  rewind: Rewind;
  onClose(): void;
}

/** Shows what a rewind would do, and saves it as one step. */
export function RewindDialog({ page, timeline, rewind, onClose }: RewindDialogProps) {
  const { kind, entry } = rewind;
  const words = WORDS[kind];
  const [choices, choose] = useState<RewindChoices>({ leftOut: [], alsoFields: [] });
  const { plan: latest, refusal, failure, retry } = useRewind(page.id, timeline, rewind, choices);
  const records = useAtomValue(restingStateAtom);
  // The step shows on the page before it is stored, which would leave nothing to list.
  const [sent, setSent] = useState<{ plan: typeof latest; records: typeof records }>();
  const { plan, records: before } = sent ?? { plan: latest, records };
  const [problem, setProblem] = useState<string>();
  const save = useSetAtom(saveAtom);
  const ask = useAskAboutEdits();
  const allowanceFor = useAllowance();

  const edits = plan?.edits ?? [];
  const lock = edits
    .map((edit) => allowanceFor(GUARDS[fieldSetBy(edit) ?? 'tree'] ?? 'saveEdits'))
    .find(({ enabled, permitted }) => enabled && !permitted);
  const otherFields =
    kind === 'restore' ? otherFieldsChanged(page.id, entry.sides.after, before.assets) : [];

  async function run() {
    for (const id of new Set(edits.filter(isFieldEdit).map(assetChangedBy))) {
      const asset = before.assets.get(id);
      if (asset && !(await ask(asset, edits))) return;
    }
    setProblem(undefined);
    setSent({ plan, records });
    try {
      await save(words.label, edits, words.done);
      onClose();
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
      setSent(undefined);
    }
  }

  return (
    <Dialog
      size="medium"
      title={words.title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            look="primary"
            icon={sent && Spinner}
            disabled={edits.length === 0 || Boolean(lock || sent)}
            onClick={run}
          >
            {words.action}
          </Button>
        </>
      }
    >
      <p>
        {kind === 'undo'
          ? `This takes back what ${entry.user.full_name} did on `
          : 'The page goes back to how it was on '}
        <Time iso={entry.create_date_utc} />.{' '}
        {kind === 'undo' ? 'Later work stays.' : 'Later changes stay in the history.'}
      </p>
      {(problem ?? refusal) && <Notice tone="danger">{problem ?? refusal}</Notice>}
      {plan && plan.shared.length > 0 && (
        <Notice tone="warning" icon={Layers}>
          <Choices
            legend="Other pages share these sections, and will change too. Untick one to leave it as it is."
            options={plan.shared.map(({ id, title }) => ({
              value: id,
              label: `${title}, also on ${countOf(timeline.otherPages[id] ?? 0, 'other page')}`,
            }))}
            isChosen={(id) => !choices.leftOut.includes(id)}
            onToggle={(id) => choose({ ...choices, leftOut: toggled(choices.leftOut, id) })}
          />
        </Notice>
      )}
      {plan && <KeptNotice stays={plan.stays} clashes={plan.clashes} />}
      {!plan &&
        !refusal &&
        (failure ? <Failure message={failure.message} onRetry={retry} /> : <Loading />)}
      {plan && edits.length === 0 && <p className="muted">{words.nothing}</p>}
      {edits.length > 0 && (
        <Outcome edits={edits} before={before} otherPages={timeline.otherPages} />
      )}
      {otherFields.length > 0 && (
        <Choices
          legend="These have changed too. They stay as they are, unless you tick them."
          options={otherFields.map((field) => ({ value: field, label: titleOfField(field) }))}
          isChosen={(field) => choices.alsoFields.includes(field)}
          onToggle={(field) =>
            choose({ ...choices, alsoFields: toggled(choices.alsoFields, field) })
          }
        />
      )}
      {lock && <PermissionLock needs={lock.needs} />}
    </Dialog>
  );
}

const toggled = <Item,>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The fields besides what is written in which the page, or a section that it had, differs now. */
function otherFieldsChanged(pageId: string, then: Assets, now: Assets): AssetField[] {
  const fields = [then.get(pageId), ...sectionsOf(then, pageId)].flatMap((old) => {
    const current = old && now.get(old.id);
    return old && current ? changedFieldsOf(current, old) : [];
  });
  return [...new Set(fields)].filter((field) => !WRITTEN_FIELDS.includes(field));
}

interface OutcomeProps {
  edits: Edit[];
  before: Records;
  otherPages: Record<string, number>;
}

function Outcome({ edits, before, otherPages }: OutcomeProps) {
  const after = useMemo(() => applyToRecords(before, edits), [before, edits]);
  const names = useNames(assetsNeededBy(edits), before.assets, after.assets);
  return (
    <>
      <h3>
        <strong>What will change</strong>
      </h3>
      <Changes
        label="What will change"
        changes={describeEdits(edits, before, after, names)}
        aside={(change) => (
          <SectionNote change={change} assets={after.assets} otherPages={otherPages} />
        )}
      />
    </>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  options: { value: Value; label: string }[];
  isChosen(value: Value): boolean;
  onToggle(value: Value): void;
}

function Choices<Value extends string>({
  legend,
  options,
  isChosen,
  onToggle,
}: ChoicesProps<Value>) {
  return (
    <fieldset className="history-choices">
      <legend>{legend}</legend>
      {options.map(({ value, label }) => (
        <label key={value} className="row">
          <input type="checkbox" checked={isChosen(value)} onChange={() => onToggle(value)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
