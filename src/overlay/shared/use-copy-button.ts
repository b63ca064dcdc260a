import { useSetAtom } from 'jotai';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { Spinner } from '../ui/feedback.tsx';
import { copyAtom } from './copy.ts';

const SPINNER_MS = 500;

/** The props of a button that copies a value. It then spins for a moment, and takes no click. */
export function useCopyButton(what: string, value: unknown, onCopy?: () => void) {
  const copy = useSetAtom(copyAtom);
  const [isBusy, setBusy] = useState(false);

  function onClick() {
    if (isBusy) return;
    setBusy(true);
    setTimeout(() => setBusy(false), SPINNER_MS);
    copy(what, value);
    onCopy?.();
  }

  return { icon: isBusy ? Spinner : Copy, 'aria-busy': isBusy, onClick };
}
