import { useSetAtom } from 'jotai';
import { lockProps } from '../../shared/PermissionLock.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';

/** Attaching and detaching, with their lock. Each answers whether it worked; a failure changes nothing. */
export function useAttachment() {
  const attaching = useOperation('attachTheme');
  const detaching = useOperation('detachTheme');
  const report = useSetAtom(reportErrorAtom);
  const { enabled, permitted, needs } = attaching;

  const attempt =
    (verb: string, { run }: typeof attaching) =>
    (pageId: string, themeId: string) =>
      run({ pageId, themeId }).then(
        () => true,
        (cause: Error) => {
          report(`The theme was not ${verb}. ${cause.message}`, cause);
          return false;
        },
      );

  return {
    enabled,
    needs,
    lock: lockProps({ permitted, needs }),
    attach: attempt('attached', attaching),
    detach: attempt('removed', detaching),
  };
}
