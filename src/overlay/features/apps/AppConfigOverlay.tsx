import { useSetAtom } from 'jotai';
import type { App } from '../../../api/index.ts';
import type { JsonObject } from '../../../model/index.ts';
import { JsonOverlay } from '../../forms/json/JsonOverlay.tsx';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { confirmAtom } from '../../state/confirm.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

const RESET_WARNING =
  'DANGER: Are you sure you want to reset all App Config for the App and start over? This cannot be undone.';

export function AppConfigOverlay({ app, onClose }: { app: App; onClose(): void }) {
  const saving = useOperation('saveAppConfig');
  const resetting = useOperation('resetAppConfig');
  const confirm = useSetAtom(confirmAtom);
  const toast = useSetAtom(toastAtom);
  const report = useSetAtom(reportErrorAtom);
  const { id, display_name: name } = app;
  const heading = { title: 'App Config', subtitle: name, onClose };

  async function save(config: JsonObject, based_on: JsonObject) {
    await saving.run({ id, config, based_on });
    toast({ tone: 'success', message: `Saved the config of ${name}.` });
  }

  async function reset() {
    const title = `Reset the config of ${name}?`;
    if (!(await confirm({ title, message: RESET_WARNING, action: 'Reset', danger: true }))) return;
    await resetting.run({ id }).then(
      () => toast({ tone: 'success', message: `Reset the config of ${name}.` }),
      (cause: Error) => report(`The config was not reset. ${cause.message}`, cause),
    );
    onClose();
  }

  return (
    <WithFreshRead
      name="readAppConfig"
      input={{ id }}
      frame={(content) => (
        <Dialog size="large" {...heading}>
          {content}
        </Dialog>
      )}
    >
      {({ app_config }) => (
        <JsonOverlay
          {...heading}
          value={app_config.config}
          fileName={id}
          onSave={saving.permitted ? save : undefined}
          notice={<ModeNotice operation="saveAppConfig" />}
          actions={resetting.permitted && <Button onClick={reset}>Reset App Config</Button>}
        />
      )}
    </WithFreshRead>
  );
}
