import { Undo2 } from 'lucide-react';
import { LEVEL_NAMES } from '../../../model/index.ts';
import { ChangeList } from '../../shared/diff/ChangeList.tsx';
import { wordsSetBy } from '../../shared/diff/words-set-by.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Badge, Notice } from '../../ui/feedback.tsx';
import { ListRow } from '../../ui/List.tsx';
import type { DraftChange } from './list-changes.ts';
import './draft.css';

interface ChangeRowProps {
  change: DraftChange;
  disabled: boolean;
  onDiscard(): void;
}

export function ChangeRow({ change: { step, assets }, disabled, onDiscard }: ChangeRowProps) {
  const levels = [...new Set(assets.map(({ level }) => level))];
  return (
    <ListRow
      title={step.label}
      detail={assets.map(({ after }) => after.title).join(', ')}
      actions={
        <>
          {levels.map((level) => (
            <Badge key={level ?? 'elsewhere'} tone={level}>
              {level ? LEVEL_NAMES[level] : 'Another page'}
            </Badge>
          ))}
          <IconButton
            icon={Undo2}
            label={`Discard ${step.label}`}
            disabled={disabled}
            onClick={onDiscard}
          />
        </>
      }
    >
      <div className="draft-change stack">
        {assets.length === 0 && (
          <Notice tone="warning">
            What this changed has been removed, or could not be read.
            <p dir="auto">{wordsSetBy(step)}</p>
          </Notice>
        )}
        {assets.map(({ before, after }) => (
          <ChangeList
            key={after.id}
            label={`Changes to ${after.title}`}
            before={before}
            after={after}
          />
        ))}
      </div>
    </ListRow>
  );
}
