import { useAtomValue, useStore } from 'jotai';
import { useEffect, useRef } from 'react';
import type { ComponentDefinition, Place } from '../../../model/index.ts';
import { ComponentPicker } from '../../shared/components/ComponentPicker.tsx';
import { choicesFor } from '../../shared/components/choices.ts';
import { addAndWrite } from '../../state/editing/add-and-write.ts';
import { restingAssetsAtom } from '../../state/editing/atoms.ts';
import { takeExampleAtom } from '../../state/editing/take-example.ts';

/** What a "+" between components opens. */
export default function AddBeside({ place, close }: { place: Place; close(): void }) {
  const store = useStore();
  const assets = useAtomValue(restingAssetsAtom);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.querySelector('input')?.focus(), []);

  function add(definition: ComponentDefinition) {
    close();
    const example = store.set(takeExampleAtom, definition, 0);
    if (example) addAndWrite(store, place, [example]);
  }

  return (
    <div ref={frame}>
      <ComponentPicker choose={(catalogue) => choicesFor(catalogue, assets, place)} onPick={add} />
    </div>
  );
}
