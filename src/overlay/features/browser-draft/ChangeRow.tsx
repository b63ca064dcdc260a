import { Undo2 } from 'lucide-react';
import { describeThemeChanges } from '../../../model/changes/describe-changes.ts';
import { LEVEL_NAMES } from '../../../model/index.ts';
import { ChangeList, Changes } from '../../shared/diff/ChangeList.tsx';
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

export function ChangeRow({
  change: { step, assets, themes },
  disabled,
  onDiscard,
}: ChangeRowProps) {
  const levels = [...new Set(assets.map(({ level }) => level))];
  return (
    <ListRow
      title={step.label}
      detail={[
        ...assets.map(({ after }) => after.title),
        ...themes.map(({ after }) => after.name),
      ].join(', ')}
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
        {assets.length + themes.length === 0 && (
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
        {themes.map(({ before, after }) => (
          <Changes
            key={after.id}
            label={`Changes to ${after.name}`}
            changes={describeThemeChanges(before, after)}
          />
        ))}
      </div>
    </ListRow>
  );
}
