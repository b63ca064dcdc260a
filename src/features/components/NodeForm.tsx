import { useAtomValue } from 'jotai';
import { nameOf, type Schema } from '../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { Subject } from '../../state/manifest.ts';
import { Empty } from '../../ui/feedback.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { CatalogueNotice } from '../../widgets/CatalogueNotice.tsx';
import { EditForm } from '../../widgets/schema-form/EditForm.tsx';

interface NodeFormProps {
  subject: Subject;
  part: 'settings' | 'text' | 'theme';
  schema: Schema | undefined;
}

/** The form for one part of the selected node. */
export function NodeForm({ subject: { section, node, definition }, part, schema }: NodeFormProps) {
  const name = nameOf(useAtomValue(catalogueAtom), node);
  if (!schema || Object.keys(schema.properties ?? {}).length === 0) {
    if (!definition) return <CatalogueNotice component={node.settings?.component} />;
    return <Empty message={`${name} has no ${part} of its own.`} />;
  }

  return (
    <PanelBody>
      <EditForm
        target={{ asset: section.id, node: node.id }}
        at={[part]}
        label={`Edit ${name}`}
        schema={schema}
        value={node[part]}
      />
    </PanelBody>
  );
}
