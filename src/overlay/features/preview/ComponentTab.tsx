import { atom, useAtomValue, useSetAtom } from 'jotai';
import { ChevronLeft, ChevronRight, Eye, LayoutGrid, MousePointerClick, Plus } from 'lucide-react';
import { useState } from 'react';
import {
  type Arrangement,
  addNodes,
  apply,
  type ComponentDefinition,
  type Item,
  isEqual,
  type NodeSketch,
  readList,
  removeItem,
} from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { CatalogueNotice } from '../../shared/CatalogueNotice.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom, modeAtom } from '../../state/editing/atoms.ts';
import { itemOf } from '../../state/editing/items.ts';
import { changeModeAtom } from '../../state/editing/modes.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import { focusPanelAtom, openPanelAtom } from '../../state/panels.ts';
import { selectionAtom } from '../../state/selection.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Badge, Empty, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { isVariant, useVariants } from './use-variants.ts';

/** Puts the nodes where the siblings stand, as one step, and selects the first. Answers what they became. */
const showInsteadAtom = atom(null, (get, set, siblings: Item[], nodes: NodeSketch[]) => {
  const list = siblings[0]?.list;
  if (!list || nodes.length === 0) return undefined;
  let added: Arrangement | undefined;

  const isDone = set(commitAtom, 'Try an example', (assets) => {
    const present = readList(assets, list).flatMap(({ id }) =>
      siblings.some((item) => item.id === id) ? id : [],
    );
    added = addNodes(assets, get(catalogueAtom), { ...list, before: present[0] ?? null }, nodes);
    const edits = [...added.edits];
    for (const id of present) edits.push(removeItem(apply(assets, edits), list, id));
    return edits;
  });
  const lands = added?.lands;
  if (!isDone || !lands) return undefined;

  set(selectionAtom, lands);
  requestAnimationFrame(() => revealNode(lands));
  return added?.edits.flatMap((edit) => (edit.op === 'insert' ? { list, id: edit.item.id } : []));
});

/** Shows the selected component in each of its examples and presets. */
export function ComponentTab() {
  const isPreview = useAtomValue(modeAtom) === 'preview';
  const subject = useAtomValue(subjectAtom);
  const changeMode = useSetAtom(changeModeAtom);
  const open = useSetAtom(openPanelAtom);

  if (!isPreview) {
    return (
      <Empty
        icon={Eye}
        message="In Preview you can try any component on this page, and nothing is saved."
      >
        <Button onClick={() => changeMode('preview')}>Switch to Preview</Button>
      </Empty>
    );
  }
  if (!subject) {
    return (
      <Empty
        icon={MousePointerClick}
        message="Select a component on the page, or preview one from the catalogue."
      >
        <Button icon={Plus} onClick={() => open('add-components')}>
          Open the catalogue
        </Button>
      </Empty>
    );
  }
  const { definition, node } = subject;
  if (!definition) return <CatalogueNotice component={node.settings?.component} />;
  return <Variants key={definition.id} subject={subject} definition={definition} />;
}

function Variants({ subject, definition }: { subject: Subject; definition: ComponentDefinition }) {
  const { variants, presetError, isComplete } = useVariants(definition, subject.node);
  const showInstead = useSetAtom(showInsteadAtom);
  const focusPanel = useSetAtom(focusPanelAtom);
  const [last, setLast] = useState<{ items: Item[]; index?: number }>({ items: [] });

  const selected = itemOf(subject);
  const position = last.items.findIndex((item) => isEqual(item, selected));
  const isTogether = position >= 0 && last.index === undefined;
  const current =
    position < 0
      ? variants.findIndex((variant) => isVariant(subject.node, variant))
      : (last.index ?? position);

  /** Without an index, all of them. */
  function show(index?: number) {
    const chosen = variants.filter((_, other) => index === undefined || other === index);
    const items = showInstead(
      position < 0 ? [selected] : last.items,
      chosen.map(({ node }) => node),
    );
    if (items) setLast({ items, index });
  }

  const count = variants.length;
  // Until the presets have come, stepping would wrap round too soon.
  const canStep = isComplete && (count > 1 || (count > 0 && current < 0));
  return (
    <PanelBody>
      <div className="row">
        <h3 className="grow truncate">
          <strong>{definition.title}</strong>{' '}
          {current >= 0 && (
            <span className="muted">
              {current + 1} of {count}
            </span>
          )}
        </h3>
        <IconButton
          icon={ChevronLeft}
          label="Previous"
          disabled={!canStep}
          onClick={() => show((Math.max(current, 0) + count - 1) % count)}
        />
        <IconButton
          icon={ChevronRight}
          label="Next"
          disabled={!canStep && current + 1 >= count}
          onClick={() => show((current + 1) % count)}
        />
        <IconButton
          icon={LayoutGrid}
          label="Lay out all"
          aria-pressed={isTogether}
          disabled={count < 2 || !isComplete}
          onClick={() => show(isTogether ? current : undefined)}
        />
      </div>
      {isComplete && count === 0 && (
        <Empty message={`${definition.title} has no examples or presets.`} />
      )}
      <List label="Examples and presets">
        {variants.map(({ key, title, isPreset }, index) => (
          <ListRow
            key={key}
            title={title}
            aria-current={index === current}
            actions={isPreset && <Badge>Preset</Badge>}
            onOpen={() => show(index)}
          />
        ))}
      </List>
      {presetError && <Notice tone="warning">Presets could not be loaded. {presetError}</Notice>}
      <div>
        <Button onClick={() => focusPanel('page-section')}>Change its settings</Button>
      </div>
    </PanelBody>
  );
}
