import { useAtomValue, useStore } from 'jotai';
import { PenLine } from 'lucide-react';
import { nodeForRole } from '../../../model/components/roles.ts';
import { placeInLevel } from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { docksAtom } from '../../state/panels.ts';
import { pointerModeAtom } from '../../state/selection.ts';
import { Button } from '../../ui/Button.tsx';
import { BLANK, startText } from './flow.ts';
import './invitation.css';

interface InvitationProps {
  emptyPage: string;
  /** Hears that the button may be about to be pressed. */
  onIntent(): void;
}

/** On a page with nothing of its own, the way to its first words. */
export default function Invitation({ emptyPage, onIntent }: InvitationProps) {
  const store = useStore();
  const { left, right } = useAtomValue(docksAtom);
  const isSelecting = useAtomValue(pointerModeAtom) === 'select';
  const hasText = nodeForRole(useAtomValue(catalogueAtom), 'rich-text', BLANK) !== undefined;
  if (!hasText || !isSelecting) return null;

  return (
    <div className="invitation" style={{ left: left.width, right: right.width }}>
      <p className="row">
        This page has no content of its own yet.
        <Button
          look="primary"
          icon={PenLine}
          onPointerEnter={onIntent}
          onFocus={onIntent}
          onClick={() => startText(store, placeInLevel(store.get(assetsAtom), emptyPage))}
        >
          Start writing
        </Button>
      </p>
    </div>
  );
}
