import { rebase } from '../../model/edits/rebase.ts';
import type { Records } from '../../model/index.ts';
import {
  applyToRecords,
  type Edit,
  fieldSetBy,
  isEqual,
  isFieldEdit,
  isSameValue,
  type SetEdit,
  type Step,
  unlessRefused,
} from '../../model/index.ts';

export function changesNothing(edit: Edit): boolean {
  if (edit.op === 'set' || edit.op === 'set-theme') {
    const field = edit.op === 'set' && edit.path.length === 1 && fieldSetBy(edit);
    return field ? isSameValue(field, edit.from, edit.to) : isEqual(edit.from, edit.to);
  }
  if (edit.op !== 'move') return false;
  const { from, to } = edit;
  return isEqual([from.asset, from.slot, from.before], [to.asset, to.slot, to.before]);
}

/** The value that a step sets, if setting one value is all that it does. */
function soleSet({ edits }: Pick<Step, 'edits'>): SetEdit | undefined {
  const [edit] = edits;
  return edits.length === 1 && edit?.op === 'set' ? edit : undefined;
}

export function setSameValue(a: Pick<Step, 'edits'>, b: Pick<Step, 'edits'>): boolean {
  const [first, second] = [soleSet(a), soleSet(b)];
  if (!first || !second) return false;
  return isEqual([first.asset, first.node, first.path], [second.asset, second.node, second.path]);
}

/**
 * A burst of typing with one more keystroke in it. Undefined if `edits` set something else, or start from
 * another value, since the burst would then take a colleague's words for its own.
 */
export function growStep(step: Step, edits: Edit[]): Step | undefined {
  const [burst, keystroke] = [soleSet(step), soleSet({ edits })];
  if (!burst || !keystroke || !setSameValue(step, { edits })) return undefined;
  if (!isEqual(burst.to, keystroke.from)) return undefined;
  return { ...step, edits: [{ ...burst, to: keystroke.to }] };
}

/**
 * The records with an unconfirmed step showing. The editor's own work shows merged with a colleague's,
 * and over it where they clash, until the server has had its say; a step that cannot show at all is passed over.
 */
export function withStepShown(records: Records, { edits }: Pick<Step, 'edits'>): Records {
  return (
    unlessRefused(() => applyToRecords(records, edits)) ??
    applyToRecords(records, rebase(records, edits, 'mine') ?? [])
  );
}

/** The sections that a step creates, if adding them is all that it does. */
export function sectionsAddedBy({ edits }: Step): string[] {
  if (!edits.every((edit) => edit.op === 'create' || edit.op === 'insert' || isFieldEdit(edit)))
    return [];
  return edits.flatMap((edit) => (edit.op === 'create' ? edit.section.id : []));
}
