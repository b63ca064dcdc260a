import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Catalogue, ComponentDefinition, Schema } from '../../../../model/index.ts';
import {
  placeToken,
  themePropertiesOf,
  titleOfProperty,
} from '../../../../model/themes/theme-properties.ts';
import { SchemaForm } from '../../../forms/schema-form/SchemaForm.tsx';
import type { FormChange } from '../../../forms/schema-form/types.ts';
import { CatalogueNotice } from '../../../shared/CatalogueNotice.tsx';
import { catalogueAtom } from '../../../state/catalogue.ts';
import { Empty, Notice } from '../../../ui/feedback.tsx';
import { PanelBody } from '../../../ui/PanelLayout.tsx';
import { findDuplicates, type Row, setTokens } from './rows.ts';
import type { TabProps } from './tab-props.ts';

const LIMITS =
  'Inexact and uncategorised tokens are not shown, tokens cannot be renamed, and components cannot be added. Use the Raw Editor for those.';

/** The theme's tokens as a form for each component that it styles. */
export function StructuredTab(props: TabProps) {
  const catalogue = useAtomValue(catalogueAtom);
  if (!catalogue) return <CatalogueNotice />;
  if (findDuplicates(props.rows).length > 0) {
    return (
      <Empty message="The Structured Editor cannot be used until the duplicate tokens are resolved." />
    );
  }
  return <ComponentForms {...props} catalogue={catalogue} />;
}

function ComponentForms({
  rows,
  change,
  surroundings,
  catalogue,
}: TabProps & { catalogue: Catalogue }) {
  // Fixed on opening, so that clearing a component's last token does not take its form away.
  const [components] = useState(() => componentsStyledBy(rows, catalogue));
  const values = Object.fromEntries(
    rows
      .filter(({ tokenName }) => surroundings.defaults.has(tokenName))
      .map((row) => [row.tokenName, row.tokenValue]),
  );

  function toGroup(definition: ComponentDefinition): [string, Schema] {
    const fields = themePropertiesOf(definition).map(
      ({ property, tokenName, fallback }): [string, Schema] => {
        const tokenValue = values[tokenName];
        const flags = tokenValue ? surroundings.flagsOf({ tokenName, tokenValue }) : [];
        const description = [tokenName, ...flags.map(({ message }) => message)].join(' · ');
        return [
          tokenName,
          {
            type: 'string',
            format: 'css',
            title: titleOfProperty(property),
            description,
            default: fallback,
          },
        ];
      },
    );
    return [
      definition.id,
      { type: 'group', title: definition.title, properties: Object.fromEntries(fields) },
    ];
  }

  function edit({ path: [tokenName = ''], to }: FormChange) {
    if (to === undefined) change((all) => all.filter((row) => row.tokenName !== tokenName));
    else change((all) => setTokens(all, [{ tokenName, tokenValue: String(to) }]));
  }

  return (
    <PanelBody>
      <Notice tone="neutral">{LIMITS}</Notice>
      {components.length === 0 && (
        <Empty message="None of this theme's tokens belongs to a component." />
      )}
      <SchemaForm
        schema={{ type: 'object', properties: Object.fromEntries(components.map(toGroup)) }}
        value={values}
        unchecked
        onChange={edit}
      />
    </PanelBody>
  );
}

function componentsStyledBy(rows: Row[], catalogue: Catalogue): ComponentDefinition[] {
  const known = new Set(
    [...catalogue.values()].flatMap(themePropertiesOf).map(({ tokenName }) => tokenName),
  );
  const placed = rows
    .filter(({ tokenName }) => known.has(tokenName))
    .map(({ tokenName }) => placeToken(tokenName, catalogue));
  return [...new Set(placed.flatMap((place) => (place?.property ? place.definition : [])))];
}
