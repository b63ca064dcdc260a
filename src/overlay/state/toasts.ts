import { atom, type Setter } from 'jotai';
import { newId } from '../../model/index.ts';
import { hostAtom } from './host.ts';

const MAX_TOASTS = 4;

export interface Toast {
  id: string;
  tone: 'info' | 'success' | 'danger';
  title?: string;
  message: string;
  /** For a failure, what was attempted. The toast goes once the same attempt succeeds. */
  attempt?: string;
}

export const toastsAtom = atom<Toast[]>([]);

/** Shows a toast, in place of one that says the same. */
export const toastAtom = atom(null, (get, set, toast: Omit<Toast, 'id'>) => {
  const others = get(toastsAtom).filter(({ message }) => message !== toast.message);
  set(toastsAtom, [...others, { ...toast, id: newId() }].slice(-MAX_TOASTS));
});

export const dismissToastAtom = atom(null, (get, set, id: string) => {
  set(
    toastsAtom,
    get(toastsAtom).filter((toast) => toast.id !== id),
  );
});

/** Says that an attempt has succeeded, so that no toast still tells of its failure. */
export const succeedAtom = atom(null, (get, set, attempt: string) => {
  for (const toast of get(toastsAtom))
    if (toast.attempt === attempt) set(dismissToastAtom, toast.id);
});

const attemptsByError = new WeakMap<object, string>();

/** The attempt that threw this, if it was watched. */
export const attemptOf = (cause: unknown) => attemptsByError.get(cause as object);

/**
 * Watches work under a name that a second try would share. A report of what it throws lasts only
 * until such a try succeeds. Every call, save and command is watched, so a feature need only report.
 */
export function watchAttempt<Result>(set: Setter, attempt: string, work: Promise<Result>) {
  work.then(
    () => set(succeedAtom, attempt),
    (cause) => cause instanceof Error && attemptsByError.set(cause, attempt),
  );
  return work;
}

/** A non-fatal error report: a toast for the editor, and the `error` event for the host. */
export const reportErrorAtom = atom(
  null,
  (get, set, message: string, cause?: unknown, attempt: string | undefined = attemptOf(cause)) => {
    set(toastAtom, { tone: 'danger', title: 'Problem', message, attempt });
    get(hostAtom).emit('error', { message, cause });
  },
);
