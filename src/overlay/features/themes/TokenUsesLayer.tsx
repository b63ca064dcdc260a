import { useAtomValue } from 'jotai';
import { Lazy } from '../../ui/Lazy.tsx';
import { outlinedTokenAtom } from './outlined-token.ts';

const loadOutlines = () => import('./TokenOutlines.tsx');

export function TokenUsesLayer() {
  const tokenName = useAtomValue(outlinedTokenAtom);
  return tokenName ? <Lazy load={loadOutlines} props={{ tokenName }} unseen /> : null;
}
