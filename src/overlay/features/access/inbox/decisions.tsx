// The three things that a manager does. Each is a small form in a dialog.
import { useSetAtom } from 'jotai';
import { type ReactNode, use } from 'react';
import { flushSync } from 'react-dom';
import type { UseFormReturn } from 'react-hook-form';
import type { OperationName } from '../../../../api/index.ts';
import type { AccessRequest, Grant } from '../../../../api/operations/access.ts';
import { APPROVAL_RULES, REFUSAL_RULES } from '../../../../model/content/access-rules.ts';
import { checkRecord, type Rules } from '../../../../model/content/record-rules.ts';
import { SelectField, TextField } from '../../../forms/record-form/fields.tsx';
import { RecordForm } from '../../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../../forms/record-form/use-record-form.ts';
import { titleOfPermission } from '../../../shared/permissions.ts';
import { PanelKeyContext } from '../../../state/panel-key.ts';
import { focusPanelAtom } from '../../../state/panels.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { toastAtom } from '../../../state/toasts.ts';
import { Dialog } from '../../../ui/Dialog.tsx';

interface RequestDialogProps {
  request: AccessRequest;
  onClose(): void;
}

export function ApproveDialog({ request: { id, user, tool, app }, onClose }: RequestDialogProps) {
  const { run } = useOperation('approveAccess');
  const form = useDecisionForm(APPROVAL_RULES, tool.permissions[0]);
  const options = tool.permissions.map((name) => ({
    value: name,
    label: titleOfPermission(name),
  }));
  return (
    <DecisionDialog
      {...{ form, app, onClose }}
      action="Approve"
      about={`${user.full_name} · ${tool.title}`}
      operation="approveAccess"
      done={`${user.full_name} now has access to ${tool.title}.`}
      onSave={(values) => run({ id, ...values })}
    >
      <SelectField form={form} name="permission" label="Permission to give" options={options} />
      <TextField
        multiline
        form={form}
        name="note"
        label="Note"
        help="Optional. They will see it."
      />
    </DecisionDialog>
  );
}

export function DenyDialog({ request: { id, user, tool, app }, onClose }: RequestDialogProps) {
  const { run } = useOperation('denyAccess');
  const form = useDecisionForm(REFUSAL_RULES);
  return (
    <DecisionDialog
      {...{ form, app, onClose }}
      action="Deny"
      about={`${user.full_name} · ${tool.title}`}
      operation="denyAccess"
      done={`Denied the request of ${user.full_name}.`}
      onSave={({ note }) => run({ id, note })}
    >
      <TextField multiline form={form} name="note" label="Reason" help="They will see it." />
    </DecisionDialog>
  );
}

export function RevokeDialog({ grant, onClose }: { grant: Grant; onClose(): void }) {
  const { user, permission, app } = grant;
  const title = titleOfPermission(permission);
  const { run } = useOperation('revokeAccess');
  const form = useDecisionForm(REFUSAL_RULES);
  return (
    <DecisionDialog
      {...{ form, app, onClose }}
      action="Revoke"
      about={`${user.full_name} · ${title}`}
      operation="revokeAccess"
      done={`${user.full_name} no longer has ${title}${app ? ` for ${app.display_name}` : ''}.`}
      onSave={({ note }) =>
        run({ user_id: user.id, permission, app: app === null ? null : app?.id, note })
      }
    >
      <TextField multiline form={form} name="note" label="Reason" help="It goes on the record." />
    </DecisionDialog>
  );
}

interface Decision {
  permission: string;
  note: string;
}

function useDecisionForm(rules: Rules, permission = '') {
  const form = useRecordForm<Decision>({ permission, note: '' }, (values) =>
    checkRecord(rules, values),
  );
  useFocusField(form, 'note');
  return form;
}

interface DecisionDialogProps {
  form: UseFormReturn<Decision>;
  action: string;
  about: string;
  app: Grant['app'];
  operation: OperationName;
  /** Said once it is stored. */
  done: string;
  onSave(values: Decision): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

function DecisionDialog({ about, app, done, onClose, ...form }: DecisionDialogProps) {
  const toast = useSetAtom(toastAtom);
  const focusPanel = useSetAtom(focusPanelAtom);
  const panelKey = use(PanelKeyContext);

  function finish() {
    toast({ tone: 'success', message: done });
    // The button that opened the dialog has gone with its row, and cannot take the focus back.
    flushSync(onClose);
    focusPanel(panelKey);
  }

  return (
    <Dialog
      title={`${form.action} access`}
      subtitle={app === undefined ? about : `${about} · ${app?.display_name ?? 'All apps'}`}
      onClose={onClose}
    >
      <RecordForm inline {...form} onDone={finish} onCancel={onClose} />
    </Dialog>
  );
}
