import { useAtomValue, useSetAtom } from 'jotai';
import { Braces, Eraser } from 'lucide-react';
import { useState } from 'react';
import { setDifference } from '../../../model/edits/build.ts';
import { type JsonObject, nameOf, setValue } from '../../../model/index.ts';
import { JsonOverlay } from '../../forms/json/JsonOverlay.tsx';
import { PublicDataNotice } from '../../shared/PublicDataNotice.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom } from '../../state/editing/atoms.ts';
import type { Subject } from '../../state/manifest.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Button } from '../../ui/Button.tsx';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';

const PATH = ['extended_data'];

/** The node's free-form data, which no schema describes. */
export default function ExtendedDataView({ subject: { section, node } }: { subject: Subject }) {
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const commit = useSetAtom(commitAtom);
  const { permitted } = useOperation('saveEdits');
  const [isOpen, setOpen] = useState(false);
  const target = { asset: section.id, node: node.id };
  const hasData = Object.keys(node.extended_data ?? {}).length > 0;

  const save = (saved: JsonObject, opened: JsonObject) =>
    commit(`Edit the data of ${name}`, (assets) =>
      setDifference(assets, target, PATH, opened, saved),
    );
  const clear = () =>
    commit(`Clear the data of ${name}`, (assets) => [setValue(assets, target, PATH, undefined)]);

  return (
    <PanelBody>
      <h4>
        <strong>Edit Extended Data</strong>
      </h4>
      <PublicDataNotice />
      {hasData ? (
        <CodeBlock label="Extended data" value={node.extended_data} />
      ) : (
        <p className="muted">
          {name} has no extended data: JSON that the app can read beside its settings.
        </p>
      )}
      <div className="row">
        <Button icon={Braces} onClick={() => setOpen(true)}>
          {permitted ? 'Edit JSON' : 'View Data'}
        </Button>
        {permitted && hasData && (
          <Button look="quiet" icon={Eraser} onClick={clear}>
            Clear
          </Button>
        )}
      </div>
      {isOpen && (
        <JsonOverlay
          title={permitted ? 'Edit Extended Data' : 'View Data'}
          subtitle={name}
          value={node.extended_data}
          notice={<PublicDataNotice />}
          onSave={permitted ? save : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </PanelBody>
  );
}
