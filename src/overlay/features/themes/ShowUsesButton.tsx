import { useAtom } from 'jotai';
import { ScanSearch } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '../../ui/Button.tsx';
import { outlinedTokenAtom } from './outlined-token.ts';

/** Outlines the token's users until it is pressed again, or goes out of view. */
export function ShowUsesButton({ tokenName }: { tokenName: string }) {
  const [outlined, outline] = useAtom(outlinedTokenAtom);
  useEffect(
    () => () => outline((name) => (name === tokenName ? undefined : name)),
    [outline, tokenName],
  );
  const isOn = outlined === tokenName;
  return (
    <IconButton
      icon={ScanSearch}
      label={`Outline what uses ${tokenName}`}
      aria-pressed={isOn}
      onClick={() => outline(isOn ? undefined : tokenName)}
    />
  );
}
