import { useSetAtom } from 'jotai';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';

export interface Announcement {
  title?: string;
  success: string;
  problem(cause: Error): string;
}

/** Waits for a save and says how it went. A failure is thrown on, for the form to show its cause. */
export function useAnnounced() {
  const toast = useSetAtom(toastAtom);
  const report = useSetAtom(reportErrorAtom);
  return async (saving: Promise<unknown>, { title, success, problem }: Announcement) => {
    await saving.catch((cause: Error) => {
      report(problem(cause), cause);
      throw cause;
    });
    toast({ tone: 'success', title, message: success });
  };
}
