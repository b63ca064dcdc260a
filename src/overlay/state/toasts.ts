import { atom } from 'jotai';
import { newId } from '../../model/index.ts';
import { hostAtom } from './host.ts';

const MAX_TOASTS = 4;

export interface Toast {
  id: string;
  tone: 'info' | 'success' | 'danger';
  title?: string;
  message: string;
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

/** A non-fatal error report: a toast for the editor, and the `error` event for the host. */
export const reportErrorAtom = atom(null, (get, set, message: string, cause?: unknown) => {
  set(toastAtom, { tone: 'danger', title: 'Problem', message });
  get(hostAtom).emit('error', { message, cause });
});
