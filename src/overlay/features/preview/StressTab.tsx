import { useAtomValue } from 'jotai';
import { Circle, CircleCheck } from 'lucide-react';
import { selectedRefAtom } from '../../state/editing/subject.ts';
import { Field } from '../../ui/Field.tsx';
import { Switch } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { STRESS_CASES } from './stress.ts';
import type { TrialsProps } from './use-trials.ts';

export function StressTab({ trials, onChange }: TrialsProps) {
  const hasSelection = useAtomValue(selectedRefAtom) !== undefined;
  const { isForSelection = false } = trials;

  return (
    <PanelBody>
      <List label="Stress cases">
        {STRESS_CASES.map((stressCase) => {
          const isOn = stressCase === trials.stressCase;
          return (
            <ListRow
              key={stressCase.title}
              lead={isOn ? <CircleCheck aria-hidden /> : <Circle className="muted" aria-hidden />}
              title={stressCase.title}
              detail={stressCase.detail}
              aria-current={isOn}
              onOpen={() => onChange({ ...trials, stressCase: isOn ? undefined : stressCase })}
            />
          );
        })}
      </List>
      <Field
        label="Only the selected component"
        help={
          isForSelection && !hasSelection && 'Nothing is selected, so the whole page is stressed.'
        }
      >
        {(control) => (
          <Switch
            {...control}
            checked={isForSelection}
            onChange={() => onChange({ ...trials, isForSelection: !isForSelection })}
          />
        )}
      </Field>
    </PanelBody>
  );
}
