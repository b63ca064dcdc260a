import { flushSync } from 'react-dom';
import {
  type Assets,
  definitionOf,
  type Edit,
  type NodeSketch,
  nameOf,
  own,
  type Place,
  putTrees,
  traitsOf,
  walk,
  withFreshIds,
} from '../../../model/index.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import type { Store } from '../atoms.ts';
import { catalogueAtom } from '../catalogue.ts';
import type { Subject } from '../manifest.ts';
import { type InlineText, inlineTextAtom, selectionAtom } from '../selection.ts';
import { arrangeAtom } from './arrange.ts';

/** Edits a text on the page. It is one render, so that no key falls between the field that closes and the one that opens. */
export function writeIn(store: Store, text: InlineText) {
  const { section, node, owner } = text;
  flushSync(() => {
    store.set(selectionAtom, { section, node, owner });
    store.set(inlineTextAtom, text);
  });
}

interface Adding {
  /** The node that is being written in. New sections beside it are as hidden as it is. */
  beside?: Subject;
  /** What else happens in the same step. */
  edits?(assets: Assets): Edit[];
}

/** Adds nodes, and puts the caret in the first text of the first, with its example's words selected. */
export function addAndWrite(
  store: Store,
  place: Place,
  nodes: NodeSketch[],
  { beside, edits }: Adding = {},
): NodeRef | undefined {
  const catalogue = store.get(catalogueAtom);
  const traits = beside && { ...traitsOf(beside.section), title: undefined };
  const trees = nodes.map((node) => withFreshIds(node));
  const [first] = trees;
  if (!first) return undefined;

  const lands = store.set(arrangeAtom, `Add ${nameOf(catalogue, first)}`, (assets) => {
    const added = putTrees(assets, catalogue, place, trees, traits);
    return { ...added, edits: [...(edits?.(assets) ?? []), ...added.edits] };
  });
  if (!lands) return undefined;

  const holder = [...walk(first)].find(({ text = {} }) => Object.keys(text).length > 0);
  const definition = holder && definitionOf(catalogue, holder);
  const textKey = Object.keys(definition?.text ?? {}).find((key) => own(holder?.text, key));
  // A picture's first text is its alt text, which is not drawn.
  const isWritten = holder && textKey && !['picture', 'video'].includes(definition?.role ?? '');
  if (isWritten) writeIn(store, { ...lands, node: holder.id, textKey, at: 'all' });
  else store.set(selectionAtom, lands);
  return lands;
}
