import { useAtomValue } from 'jotai';
import { ReachNotice } from '../../shared/ReachNotice.tsx';
import { pageAtom } from '../../state/editing/atoms.ts';
import { levelOf } from '../../state/editing/items.ts';
import { Field } from '../../ui/Field.tsx';
import { Select } from '../../ui/inputs.tsx';
import type { Destination } from './use-destination.ts';

/** The choice of where an import goes, and how far a change there reaches. */
export function DestinationField({ place, current, choices, choose }: Destination) {
  const page = useAtomValue(pageAtom);
  if (!place) return null;
  const section = page?.sections.find(({ id }) => id === place.asset);
  const level = levelOf(page, place.asset);

  return (
    <>
      <Field label="Import into">
        {(control) => (
          <Select {...control} value={current} onChange={(event) => choose(event.target.value)}>
            {choices.map((choice) => (
              <option key={choice.key} value={choice.key}>
                {choice.label}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {level && (
        <ReachNotice level={level} owner={section?.owner ?? place.asset} section={section?.id} />
      )}
    </>
  );
}
