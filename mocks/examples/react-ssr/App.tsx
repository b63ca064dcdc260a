import { AcetatePage, type Components, type NodeProps, Slot, Text } from 'acetate-editor/react';
import type { PageStore } from 'acetate-editor/runtime';
import { components as demoComponents } from '../../app/components/index.ts';

export const routes = { base: '/learn' };

function Card({ attributes }: NodeProps) {
  return (
    <article {...attributes}>
      <Text name="title" as="h3" />
      <Text name="body" as="p" />
      <Slot name="content" />
    </article>
  );
}

const components: Components = { ...demoComponents, Card };

export function App({ store }: { store: PageStore }) {
  return (
    <AcetatePage
      store={store}
      components={components}
      className="site"
      fallback={() => 'There is no page here.'}
    />
  );
}
