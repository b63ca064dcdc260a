import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Box } from 'lucide-react';
import {
  type Assets,
  type ComponentDefinition,
  type Json,
  placeOf,
  removeItem,
  setValue,
} from '../../../model/index.ts';
import { toStoredDoc } from '../../forms/rich-text/editable-doc.ts';
import { choicesFor } from '../../shared/components/choices.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { addAndWrite } from '../../state/editing/add-and-write.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { itemOf } from '../../state/editing/items.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { takeExampleAtom } from '../../state/editing/take-example.ts';
import type { Subject } from '../../state/manifest.ts';
import type { Option } from '../../ui/Listbox.tsx';
import { BLANK, flowingTextOf } from './flow.ts';

/** The components that "/" offers in the selected node's text: those that may stand beside that node. */
export function componentOptions(store: Store, editor: Editor, textKey: string): Option[] {
  const subject = store.get(subjectAtom);
  const catalogue = store.get(catalogueAtom);
  // Nothing can stand in the middle of a list or a table.
  if (!subject || !catalogue || editor.state.selection.$from.depth !== 1) return [];
  return choicesFor(catalogue, store.get(assetsAtom), itemOf(subject).list)
    .filter(({ role }) => role !== 'rich-text')
    .map((definition) => ({
      key: `component ${definition.id}`,
      group: 'Components',
      icon: Box,
      label: definition.title,
      detail: definition.description,
      run: () => insertAtCaret(store, editor, textKey, definition),
    }));
}

/** The caret's line gives way to the component. A flowing text is cut in two there, and any other stays whole. */
function insertAtCaret(
  store: Store,
  { state }: Editor,
  textKey: string,
  definition: ComponentDefinition,
) {
  const subject = store.get(subjectAtom);
  const example = store.set(takeExampleAtom, definition, 0);
  if (!subject || !example) return;
  const { doc, selection } = state;
  const [start, end] = [selection.$from.before(), selection.$from.after()];
  const { list, id } = itemOf(subject);
  const after = placeOf(store.get(assetsAtom), list, id);
  const isFlowing = flowingTextOf(subject) === textKey;
  const keep = (kept: Node) => (assets: Assets) => [
    // From what the editor shows, so that a colleague's words are merged and not written over.
    { ...setText(assets, subject, textKey, toValue(kept)), from: toValue(doc) },
  ];

  if (isFlowing && doc.childCount === 1) {
    const edits = (assets: Assets) => [removeItem(assets, list, id)];
    return addAndWrite(store, after, [example], { beside: subject, edits });
  }
  if (isFlowing && start > 0 && end < doc.content.size) {
    const { settings, theme, extended_data } = subject.node;
    const rest = { settings, theme, extended_data, text: { [textKey]: toValue(doc.cut(end)) } };
    const edits = keep(doc.cut(0, start));
    return addAndWrite(store, after, [example, rest], { beside: subject, edits });
  }
  const place = isFlowing && start === 0 ? { ...list, before: id } : after;
  const edits = keep(state.tr.delete(start, end).doc);
  return addAndWrite(store, place, [example], { beside: subject, edits });
}

const toValue = (doc: Node): Json => ({ ...BLANK, doc: toStoredDoc(doc) });

const setText = (assets: Assets, { section, node }: Subject, key: string, value: Json) =>
  setValue(assets, { asset: section.id, node: node.id }, ['text', key], value);
