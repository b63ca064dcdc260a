import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { colleaguesAtom } from '../../state/colleagues.ts';
import { Lazy } from '../../ui/Lazy.tsx';

const loadCatcher = () => import('./TypingCatcher.tsx');

/** Loads with the first colleague, and stays when they leave, since it may be holding words. */
export function TypingCatcherLayer() {
  const [isNeeded, setNeeded] = useState(false);
  if (useAtomValue(colleaguesAtom).length > 0 && !isNeeded) setNeeded(true);
  return isNeeded && <Lazy unseen load={loadCatcher} props={{}} />;
}
