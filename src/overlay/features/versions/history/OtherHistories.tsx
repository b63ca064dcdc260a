import { useAtomValue, useSetAtom } from 'jotai';
import { LEVEL_NAMES, LEVELS } from '../../../../model/index.ts';
import { planAtom } from '../../../state/editing/atoms.ts';
import { openPanelAtom } from '../../../state/panels.ts';
import { Button } from '../../../ui/Button.tsx';
import { PanelFoot } from '../../../ui/PanelLayout.tsx';

/** Words that look like the page's own may be its template's, so this leads to each other level in view. */
export function OtherHistories({ pageId }: { pageId: string }) {
  const open = useSetAtom(openPanelAtom);
  const { levels = {} } = useAtomValue(planAtom) ?? {};
  const drawn = LEVELS.flatMap((level) => (levels[level] ? { level, id: levels[level] } : []));
  const others = drawn.filter(({ id }) => id !== pageId).reverse();
  if (others.length === 0 || others.length === drawn.length) return null;

  return (
    <PanelFoot>
      <span className="muted">Also see</span>
      {others.map(({ level, id }) => (
        <Button
          key={level}
          hint="This part of the page has its own history"
          onClick={() => open('history', { id })}
        >
          {LEVEL_NAMES[level]}
        </Button>
      ))}
    </PanelFoot>
  );
}
