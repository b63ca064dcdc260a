import { useWatch } from 'react-hook-form';
import type { Problem } from '../../../../model/index.ts';
import { SelectField, TextField } from '../../../forms/record-form/fields.tsx';
import { RecordForm } from '../../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../../forms/record-form/use-record-form.ts';
import { Notice } from '../../../ui/feedback.tsx';
import { DraftCheck } from '../DraftCheck.tsx';
import { useDraftActions } from '../use-draft-actions.ts';
import { type StepProps, useSeenRevision } from './step.ts';
import { readWallTime, toWallTime, type WallTime } from './wall-time.ts';

const OWN_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const nameOfZone = (zone: string) => zone.replaceAll('_', ' ');
const ZONES = [...new Set([OWN_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map(
  (value) => ({ value, label: nameOfZone(value) }),
);

const QUESTIONS = {
  skipped: 'The clocks go forward that night, and skip this time.',
  repeated: 'The clocks go back that night, so this time comes twice.',
};

/** `instant` is the user's answer, where the time alone does not tell. */
type Values = WallTime & { instant: string };

function instantOf(values: Values): string | undefined {
  const { instants = [] } = readWallTime(values) ?? {};
  return instants.length === 1 ? instants[0] : instants.find((each) => each === values.instant);
}

function check(values: Values): Problem[] {
  const at = (field: keyof Values, message: string) => [{ path: [field], message }];
  if (!values.time) return at('time', 'Enter a whole time.');
  if (!readWallTime(values)) return at('date', 'Enter a whole date that exists.');
  const instant = instantOf(values);
  if (!instant) return at('instant', 'Choose one of the two times.');
  return Date.parse(instant) > Date.now() ? [] : at('date', 'That time is in the past.');
}

export function ScheduleForm({ whole, onClose }: StepProps) {
  const { draft } = whole;
  const { run } = useDraftActions();
  const onSeen = useSeenRevision(draft);
  const wall = draft.schedule
    ? toWallTime(draft.schedule.at, draft.schedule.time_zone)
    : { date: '', time: '07:00', zone: OWN_ZONE };
  const form = useRecordForm<Values>({ ...wall, instant: '' }, check);
  useFocusField(form, 'date');
  const values = useWatch({ control: form.control }) as Values;
  const reading = readWallTime(values);
  const at = instantOf(values);
  const forgetAnswer = () => form.setValue('instant', '');

  const schedule = (chosen: Values) =>
    onSeen((seen) =>
      run('scheduleDraft', { ...seen, at: instantOf(chosen) ?? '', time_zone: chosen.zone }),
    );

  return (
    <RecordForm
      isStep
      form={form}
      operation="scheduleDraft"
      action="Schedule"
      onCancel={onClose}
      onSave={schedule}
      onDone={onClose}
    >
      <h3 className="draft-title">Schedule "{draft.title}"</h3>
      <TextField form={form} name="date" label="Date" type="date" onChange={forgetAnswer} />
      <TextField form={form} name="time" label="Time" type="time" onChange={forgetAnswer} />
      <SelectField
        form={form}
        name="zone"
        label="Time zone"
        options={ZONES}
        onChange={forgetAnswer}
      />
      {reading && reading.kind !== 'plain' && (
        <SelectField
          form={form}
          name="instant"
          label="Which time do you mean?"
          help={QUESTIONS[reading.kind]}
          options={reading.instants.map((value, index) => ({
            value,
            label: `${index === 0 ? 'Before' : 'After'} the clocks change: ${format(value, values.zone, { timeStyle: 'long' })}`,
          }))}
        />
      )}
      {at && Date.parse(at) > Date.now() && (
        <Notice>
          Pupils get it on <InBothZones at={at} time_zone={values.zone} />
        </Notice>
      )}
      <DraftCheck whole={whole} />
    </RecordForm>
  );
}

function format(
  at: string,
  timeZone: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'full', timeStyle: 'short' },
) {
  return new Intl.DateTimeFormat(undefined, { ...style, timeZone }).format(new Date(at));
}

/** The end of a sentence: a time where it was chosen and, if that differs, where the reader is. */
export function InBothZones({ at, time_zone }: { at: string; time_zone: string }) {
  const [there, here] = [format(at, time_zone), format(at, OWN_ZONE)];
  return (
    <>
      <strong>{there}</strong> ({nameOfZone(time_zone)}).
      {here !== there && ` For you, that is ${here}.`}
    </>
  );
}
