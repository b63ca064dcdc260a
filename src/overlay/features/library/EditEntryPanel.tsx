import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Subtree } from '../../../api/operations/library.ts';
import { findPresetFault, toPreset } from '../../../model/components/presets.ts';
import { PRESET_TAG } from '../../../model/components/subtree-rules.ts';
import { type NodeSketch, nameOf } from '../../../model/index.ts';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Button } from '../../ui/Button.tsx';
import { Time } from '../../ui/Time.tsx';
import { EntryForm } from './EntryForm.tsx';

/** The export form, for an entry that is in the library already. */
export default function EditEntryPanel({ id = '' }: { id?: string }) {
  return (
    <WithFreshRead
      name="readSubtree"
      input={{ id }}
      failure={`Could not retrieve subtree with ID ${id}, please try again later.`}
    >
      {({ subtree }) => <EditEntry id={id} entry={subtree} />}
    </WithFreshRead>
  );
}

function EditEntry({ id, entry }: { id: string; entry: Subtree }) {
  const { title, description, product_id, tags } = entry;
  const { run } = useOperation('updateSubtree');
  const selected = useAtomValue(subjectAtom)?.node;
  const catalogue = useAtomValue(catalogueAtom);
  const [replacement, replace] = useState<NodeSketch>();
  const isPreset = tags.includes(PRESET_TAG);
  // A preset stays one for its own component, or it would vanish from that component's list.
  const fits = selected && !(isPreset && findPresetFault(selected, entry.tree));
  const offered = fits ? (isPreset ? toPreset(selected) : selected) : undefined;
  const wanted = isPreset ? nameOf(catalogue, entry.tree) : 'component';

  return (
    <EntryForm
      operation="updateSubtree"
      initial={{ title, description, product_id: product_id ?? '', tags }}
      tree={replacement ?? entry.tree}
      hasNewTree={replacement !== undefined}
      save={(form) => run({ id, ...form })}
    >
      <div className="row">
        <Button
          disabled={!offered && !replacement}
          hint={offered || replacement ? undefined : `Select a ${wanted} on the page first`}
          onClick={() => replace(replacement ? undefined : offered)}
        >
          <span className="truncate">
            {replacement
              ? 'Keep the stored content'
              : `Replace the content with ${fits ? nameOf(catalogue, selected) : 'the selection'}`}
          </span>
        </Button>
      </div>
      <p className="muted small">
        Created <Time iso={entry.create_date} />
        <br />
        Updated <Time iso={entry.updated_date} />
      </p>
    </EntryForm>
  );
}
