// The forms that take a draft's place in the panel, each for one step.
import { RenameForm } from './NameForms.tsx';
import { PublishForm } from './PublishForm.tsx';
import { ApproveForm, RequestChangesForm, SubmitForm } from './ReviewForms.tsx';
import { ScheduleForm } from './ScheduleForm.tsx';

export const STEPS = {
  rename: RenameForm,
  submit: SubmitForm,
  approve: ApproveForm,
  requestChanges: RequestChangesForm,
  schedule: ScheduleForm,
  publish: PublishForm,
};

export type StepName = keyof typeof STEPS;
