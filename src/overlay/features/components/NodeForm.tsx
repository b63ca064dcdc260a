import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { type JsonObject, lastingId, nameOf, type Schema } from '../../../model/index.ts';
import { EditForm } from '../../forms/schema-form/EditForm.tsx';
import { FilterBox } from '../../forms/schema-form/FilterBox.tsx';
import type { FormFilter } from '../../forms/schema-form/filter-entries.ts';
import { CatalogueNotice } from '../../shared/CatalogueNotice.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { Subject } from '../../state/manifest.ts';
import { Empty } from '../../ui/feedback.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';

const UNFILTERED: FormFilter = { text: '' };

interface NodeFormProps {
  subject: Subject;
  part: 'settings' | 'text' | 'theme';
  schema: Schema | undefined;
  /** All of the node's part by default. */
  value?: JsonObject;
}

/** The form for one part of the selected node. Each node starts unfiltered. */
export function NodeForm({
  subject: { section, node, definition },
  part,
  schema,
  value,
}: NodeFormProps) {
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const [filter, setFilter] = useState(UNFILTERED);
  const key = lastingId(section.id, node.id);
  const [filteredKey, setFilteredKey] = useState(key);
  if (key !== filteredKey) {
    setFilteredKey(key);
    setFilter(UNFILTERED);
  }

  if (!schema || isBlank(schema)) {
    if (!definition) return <CatalogueNotice component={node.settings?.component} />;
    return <Empty message={`${name} has no ${part} of its own.`} />;
  }

  return (
    <>
      <PanelHead>
        <FilterBox filter={filter} onChange={setFilter} />
      </PanelHead>
      <PanelBody>
        <EditForm
          target={{ asset: section.id, node: node.id }}
          at={[part]}
          label={`Edit ${name}`}
          schema={schema}
          value={value ?? node[part]}
          filter={filter}
          bindable={part !== 'theme'}
          unchecked={part !== 'settings'}
        />
      </PanelBody>
    </>
  );
}

function isBlank({ properties = {}, $ref, allOf, oneOf, anyOf }: Schema): boolean {
  return Object.keys(properties).length === 0 && !($ref ?? allOf ?? oneOf ?? anyOf);
}
