import { useSetAtom } from 'jotai';
import { type KeyboardEvent, type ReactNode, type SubmitEvent, use, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  type FieldPath,
  type FieldValues,
  type UseFormReturn,
  useFormState,
} from 'react-hook-form';
import { ApiError, type OperationName } from '../../../api/index.ts';
import type { Problem } from '../../../model/index.ts';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { PermissionLock } from '../../shared/PermissionLock.tsx';
import { PanelKeyContext } from '../../state/panel-key.ts';
import { closePanelAtom, finishPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useUnsavedGuard } from '../../state/unsaved.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Spinner } from '../../ui/feedback.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { focusRefusedText } from '../schema-form/use-typed-text.ts';
import './record-form.css';

/** The key code of a press that an input method has taken. Safari gives no other sign of it. */
const IME_KEY_CODE = 229;

interface RecordFormProps<Values extends FieldValues, Result> {
  /** From `useRecordForm`. */
  form: UseFormReturn<Values>;
  /** The write that it leads to. Without its permission the form is locked. */
  operation: OperationName;
  /** The record's app, if that may not be the one in view. */
  app?: string;
  /** The words on the button that saves. */
  action?: string;
  /** For one part of a panel. The panel stays open after a save. */
  inline?: boolean;
  /** For one step of several. It fills the panel, which stays open for the next. */
  isStep?: boolean;
  /** Gets values that have passed the check. What it throws is shown, and the values stay. */
  onSave(values: Values): Promise<Result>;
  /** Runs after a save. A panel that closes has done so, so this may open another or navigate. */
  onDone?(result: Result): void;
  /** By default Cancel closes the panel, and an inline form has none. */
  onCancel?(): void;
  children: ReactNode;
}

/** The one form for a record with an explicit Save. It fills a panel, which asks before losing changes. */
export function RecordForm<Values extends FieldValues, Result>(
  props: RecordFormProps<Values, Result>,
) {
  const { form, operation, action = 'Save', inline, isStep, onSave, onDone, children } = props;
  const panelKey = use(PanelKeyContext);
  const close = useSetAtom(closePanelAtom);
  const finish = useSetAtom(finishPanelAtom);
  const { permitted, needs, app } = useOperation(operation, props.app);
  const { isDirty, isSubmitting } = useFormState({ control: form.control });
  const [failure, setFailure] = useState<string>();
  const saveButton = useRef<HTMLButtonElement>(null);
  // State would come too late for the second click of a double click.
  const isBusy = useRef(false);
  useUnsavedGuard(panelKey, isDirty);

  async function save(values: Values) {
    try {
      const result = await onSave(values);
      // Whoever closed the panel meanwhile has moved on to something else.
      if (!saveButton.current) return;
      if (!inline && !isStep) finish(panelKey);
      onDone?.(result);
    } catch (error) {
      if (!showAtFields(form, error)) setFailure((error as Error).message);
    }
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy.current || !permitted) return;
    // A date may give its value, or its fault, only as it loses the focus.
    flushSync(() => saveButton.current?.focus());
    if (focusRefusedText(saveButton.current)) return;
    isBusy.current = true;
    setFailure(undefined);
    await form.handleSubmit(save)();
    isBusy.current = false;
  }

  const fields = (
    <>
      {!permitted && <PermissionLock needs={needs} app={app} />}
      <ModeNotice operation={operation} />
      <fieldset className="stack" disabled={!permitted}>
        {children}
      </fieldset>
    </>
  );
  const notice = failure && <Notice tone="danger">{failure}</Notice>;
  const cancel = props.onCancel ?? (inline ? undefined : () => close(panelKey));
  const buttons = (
    <>
      <span className="grow" />
      {cancel && <Button onClick={cancel}>Cancel</Button>}
      <Button
        ref={saveButton}
        type="submit"
        look="primary"
        icon={isSubmitting ? Spinner : undefined}
        aria-busy={isSubmitting}
        disabled={!permitted}
      >
        {action}
      </Button>
    </>
  );

  return (
    <form
      className="record-form"
      data-inline={inline}
      noValidate
      onSubmit={submit}
      onKeyDown={holdBackImeEnter}
    >
      {inline ? fields : <PanelBody>{fields}</PanelBody>}
      {notice}
      {inline ? (
        <div className="record-buttons row">{buttons}</div>
      ) : (
        <PanelFoot>{buttons}</PanelFoot>
      )}
    </form>
  );
}

/** Shows a refusal at the fields that it names, and answers whether that said all of it. */
function showAtFields<Values extends FieldValues>(form: UseFormReturn<Values>, error: unknown) {
  const { problems = [] }: { problems?: Problem[] } =
    error instanceof ApiError ? error.details : {};
  const placed = problems.filter(({ path }) => Object.hasOwn(form.getValues(), path[0] ?? ''));
  for (const [index, { path, message }] of placed.entries()) {
    form.setError(path[0] as FieldPath<Values>, { message }, { shouldFocus: index === 0 });
  }
  return placed.length > 0 && placed.length === problems.length;
}

function holdBackImeEnter(event: KeyboardEvent) {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}
