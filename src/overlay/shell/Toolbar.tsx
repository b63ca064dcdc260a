import { useAtom, useAtomValue } from 'jotai';
import { MousePointer2 } from 'lucide-react';
import { OtherDrafts, ReviewButton } from '../features/drafts/DraftButton.tsx';
import { Team } from '../features/team/Team.tsx';
import { CommandButton } from '../shared/CommandButton.tsx';
import { shownModeAtom } from '../state/editing/atoms.ts';
import { pointerModeAtom } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { moveFocus } from '../ui/move-focus.ts';
import { MainMenu } from './MainMenu.tsx';
import { ModeMenu } from './ModeMenu.tsx';
import { PageStatus } from './PageStatus.tsx';
import { SaveStatus } from './SaveStatus.tsx';
import './toolbar.css';

/** Only what is used all the time. What comes and goes stands above the bar, so that no button moves. */
export function Toolbar() {
  const [pointerMode, setPointerMode] = useAtom(pointerModeAtom);
  return (
    <div
      role="toolbar"
      aria-label="Acetate"
      className="toolbar"
      tabIndex={-1}
      onKeyDown={(event) => moveFocus(event, 'button:not([role=menuitem])', 'horizontal')}
    >
      <div className="toolbar-notes row">
        {pointerMode === 'interact' && (
          <Button look="primary" icon={MousePointer2} onClick={() => setPointerMode('select')}>
            Back to editing
          </Button>
        )}
        <OtherDrafts />
        <Team />
      </div>
      <div className="toolbar-bar" data-mode={useAtomValue(shownModeAtom)}>
        <div className="toolbar-group">
          <PageStatus />
          <ModeMenu />
          <SaveStatus />
          <ReviewButton />
        </div>
        <div className="toolbar-group">
          <CommandButton id="add-components" words="Add" />
          <CommandButton id="undo" />
          <CommandButton id="redo" />
          <CommandButton id="history" />
          <CommandButton id="home" words="Home" />
          <MainMenu />
        </div>
      </div>
    </div>
  );
}
