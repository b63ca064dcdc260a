import { atom } from 'jotai';
import { reportErrorAtom, toastAtom, watchAttempt } from '../state/toasts.ts';
import { copyText } from '../ui/copy-text.ts';

/** Copies a string as it is and any other value as JSON, and says that `what` was copied. */
export const copyAtom = atom(null, async (_get, set, what: string, value: unknown) => {
  try {
    const text = typeof value === 'string' ? value : JSON.stringify(value ?? null, null, 2);
    await watchAttempt(set, 'copy', copyText(text));
    set(toastAtom, { tone: 'success', message: `Copied ${what}.` });
  } catch (cause) {
    set(reportErrorAtom, `The browser did not allow ${what} to be copied.`, cause);
  }
});
