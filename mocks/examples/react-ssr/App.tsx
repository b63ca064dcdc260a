import type { ComponentDefinition } from 'acetate-editor/model';
import { AcetatePage, type Components, type NodeProps, Slot, Text } from 'acetate-editor/react';
import type { PageStore } from 'acetate-editor/runtime';
import type { ElementType } from 'react';
import { catalogue } from '../../app/catalogue/index.ts';
import { tagOfComponent, tagOfText } from '../tags.ts';

export const routes = { base: '/learn' };

/** A real app writes each component. This one draws the texts and slots that the catalogue lists. */
function plain({ id, text = {}, slots = {} }: ComponentDefinition) {
  const Tag = tagOfComponent(id) as ElementType;
  return ({ attributes }: NodeProps) => (
    <Tag {...attributes}>
      {Object.keys(text).map((name) => (
        <Text key={name} name={name} as={tagOfText(name) as ElementType} />
      ))}
      {Object.keys(slots).map((name) => (
        <Slot key={name} name={name} />
      ))}
    </Tag>
  );
}

const components: Components = Object.fromEntries(
  catalogue.map((definition) => [definition.id, plain(definition)]),
);

export function App({ store }: { store: PageStore }) {
  return (
    <AcetatePage store={store} components={components} fallback={() => 'There is no page here.'} />
  );
}
