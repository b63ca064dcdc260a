import type { ReactNode } from 'react';
import type { Theme } from '../../../model/index.ts';
import { WithRead } from '../../shared/WithRead.tsx';
import { useKnownTheme } from '../../state/editing/use-records.ts';
import type { Cached } from '../../state/reads/record-reads.ts';

/** A theme as the engine has it, with what the backend says about it. */
export type OpenTheme = Theme & Cached<'readTheme'>;

/** Draws its children with the theme, or the loading and error states until there is one. */
export function WithTheme({ id, children }: { id: string; children(theme: OpenTheme): ReactNode }) {
  const theme = useKnownTheme(id);
  return (
    <WithRead name="readTheme" input={{ id }}>
      {(about) => theme && children({ ...theme, ...about })}
    </WithRead>
  );
}
