import { useSetAtom } from 'jotai';
import type { Asset, Theme } from '../../../model/index.ts';
import { setFields } from '../../../model/index.ts';
import { useAskAndSave } from '../../shared/asset/ask-first.ts';
import { lockProps } from '../../shared/PermissionLock.tsx';
import { useReadTheme } from '../../state/editing/use-records.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';

/** Attaching and detaching, with their lock. Each answers whether it worked; a failure changes nothing. */
export function useAttachment() {
  const allowance = useOperation('attachTheme');
  const readTheme = useReadTheme();
  const save = useAskAndSave();
  const report = useSetAtom(reportErrorAtom);

  const reportAs = (verb: string) => (cause: Error) => {
    report(`The theme was not ${verb}. ${cause.message}`, cause);
    return false;
  };

  async function attach(page: Asset, { id, name }: Pick<Theme, 'id' | 'name'>) {
    await readTheme(id);
    return save(
      page,
      `Attach ${name} to ${page.title}`,
      setFields(page, { asset_theme: { id, name } }),
    );
  }

  return {
    enabled: allowance.enabled,
    needs: allowance.needs,
    lock: lockProps(allowance),
    attach: (...choice: Parameters<typeof attach>) => attach(...choice).catch(reportAs('attached')),
    detach: (page: Asset) =>
      save(page, `Remove the theme of ${page.title}`, setFields(page, { asset_theme: null })).catch(
        reportAs('removed'),
      ),
  };
}
