import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Subtree } from '../../api/operations/library.ts';
import { useOperation } from '../../data/use-operation.ts';
import { useRead } from '../../data/use-read.ts';
import { subjectAtom } from '../../editing/atoms.ts';
import { type NodeSketch, nameOf } from '../../model/index.ts';
import { toPreset } from '../../model/presets.ts';
import { PRESET_TAG } from '../../model/subtree-rules.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { Failure, Loading } from '../../ui/feedback.tsx';
import { Time } from '../../ui/Time.tsx';
import { EntryForm } from './EntryForm.tsx';

/** The export form, for an entry that is in the library already. */
export default function EditEntryPanel({ id = '' }: { id?: string }) {
  const { data, error, isValidating, mutate } = useRead('readSubtree', { id });
  // The form reads its values once, so it waits for fresh ones and not for those of an earlier visit.
  const [entry, setEntry] = useState<Subtree>();
  if (!entry && data && !error && !isValidating) setEntry(data.subtree);

  if (entry) return <EditEntry id={id} entry={entry} />;
  if (!error) return <Loading />;
  return (
    <Failure
      message={`Could not retrieve subtree with ID ${id}, please try again later.`}
      onRetry={mutate}
    />
  );
}

function EditEntry({ id, entry }: { id: string; entry: Subtree }) {
  const { title, description, product_id, tags } = entry;
  const { run } = useOperation('updateSubtree');
  const selected = useAtomValue(subjectAtom)?.node;
  const catalogue = useAtomValue(catalogueAtom);
  const [replacement, replace] = useState<NodeSketch>();
  const offered = selected && tags.includes(PRESET_TAG) ? toPreset(selected) : selected;

  return (
    <EntryForm
      operation="updateSubtree"
      initial={{ title, description, product_id: product_id ?? '', tags }}
      tree={replacement ?? entry.tree}
      hasNewTree={replacement !== undefined}
      save={(form) => run({ id, ...form })}
    >
      <Button
        disabled={!selected && !replacement}
        hint={selected || replacement ? undefined : 'Select a component on the page first'}
        onClick={() => replace(replacement ? undefined : offered)}
      >
        {replacement
          ? 'Keep the stored content'
          : `Replace the content with ${selected ? nameOf(catalogue, selected) : 'the selection'}`}
      </Button>
      <p className="muted small">
        Created <Time iso={entry.create_date} />
        <br />
        Updated <Time iso={entry.updated_date} />
      </p>
    </EntryForm>
  );
}
