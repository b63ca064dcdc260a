import { useSetAtom } from 'jotai';
import { REQUIRE_REVIEW } from '../../../model/drafts/draft-rules.ts';
import { useCurrentApp } from '../../shared/use-current-app.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { Switch } from '../../ui/inputs.tsx';

const EFFECT =
  'A draft has to be approved by someone who did not write in it, and only publishers can work in Live.';

/** Says whether the app requires review. Whoever configures the app can change that here. */
export function ReviewSetting({ isRequired }: { isRequired: boolean }) {
  const client = useClient();
  const report = useSetAtom(reportErrorAtom);
  const id = useCurrentApp(useRead('listApps', {}).data?.apps)?.id;
  const { permitted, run } = useOperation('saveAppConfig');
  if (!permitted || !id) return isRequired && <Notice>This app requires review. {EFFECT}</Notice>;

  const change = async () => {
    const { config } = (await client.call('readAppConfig', { id })).app_config;
    await run({ id, config: { ...config, [REQUIRE_REVIEW]: !isRequired }, based_on: config });
  };
  return (
    <Field label="Require review in this app" help={`${EFFECT} This takes effect at once.`}>
      {(control) => (
        <Switch
          {...control}
          checked={isRequired}
          onChange={() => change().catch((cause) => report(cause.message, cause))}
        />
      )}
    </Field>
  );
}
