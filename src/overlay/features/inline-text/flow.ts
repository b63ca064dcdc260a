// How writing goes on from one text to the next, and makes the components that it needs on the way.
import { fieldOfRole, nodeForRole } from '../../../model/components/roles.ts';
import {
  definitionOf,
  isEqual,
  type Place,
  placeOf,
  type RichText,
  readList,
  treeOfItem,
} from '../../../model/index.ts';
import { type NodeRef, revealNode } from '../../host/marked-nodes.ts';
import { textBeside } from '../../host/texts.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { addAndWrite, writeIn } from '../../state/editing/add-and-write.ts';
import { removeItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { itemOf } from '../../state/editing/items.ts';
import { placeFor } from '../../state/editing/place-for.ts';
import { findSubject, refOf } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import { inlineTextAtom } from '../../state/selection.ts';

export const BLANK: RichText = {
  format: 'proseMirror',
  doc: { type: 'doc', content: [{ type: 'paragraph' }] },
};

const subjectOf = (store: Store, ref: NodeRef) =>
  findSubject(ref, store.get(pageAtom), store.get(assetsAtom), store.get(catalogueAtom));

/** Goes to the start of the next text, or to the end of the one before. Answers whether there is one. */
export function crossToText(store: Store, from: Subject, textKey: string, direction: -1 | 1) {
  const next = textBeside(refOf(from), textKey, direction);
  if (!next || !subjectOf(store, next)) return false;
  writeIn(store, { ...next, at: direction < 0 ? 'end' : 'start' });
  revealNode(next);
  return true;
}

/** The key of the text of a component that is nothing but flowing text. */
export function flowingTextOf({ definition }: Subject): string | undefined {
  return definition?.role === 'rich-text' ? fieldOfRole(definition) : undefined;
}

/** Whether a component is a heading, or nothing but a plain paragraph. */
export function isProse({ definition }: Subject): boolean {
  const [only, ...others] = Object.values(definition?.text ?? {});
  return definition?.role === 'heading' || (only?.format === 'paragraph' && others.length === 0);
}

/** Goes on into the flowing text that follows a node, or else into a new one. Answers whether it could. */
export function goOnToText(store: Store, from: Subject, textKey: string): boolean {
  const assets = store.get(assetsAtom);
  const { list, id } = itemOf(from);
  const { before } = placeOf(assets, list, id);
  const node = before === null ? undefined : treeOfItem(assets, { list, id: before });
  const next = node && definitionOf(store.get(catalogueAtom), node);
  if (next?.role === 'rich-text' && crossToText(store, from, textKey, 1)) return true;

  const blank = nodeForRole(store.get(catalogueAtom), 'rich-text', BLANK);
  const place = blank && placeFor(store, [blank]);
  return place !== undefined && startText(store, place, from);
}

/** Adds a blank flowing text and writes in it. If it is left blank, it goes again. */
export function startText(store: Store, place: Place, beside?: Subject): boolean {
  const blank = nodeForRole(store.get(catalogueAtom), 'rich-text', BLANK);
  const lands = blank && addAndWrite(store, place, [blank], { beside });
  if (!lands) return false;

  const stop = store.sub(inlineTextAtom, () => {
    const text = store.get(inlineTextAtom);
    if (text?.section === lands.section && text.node === lands.node) return;
    stop();
    const left = subjectOf(store, lands);
    if (left && isEqual(left.node.text, blank.text)) store.set(removeItemAtom, itemOf(left));
  });
  return true;
}

/** Takes away a flowing text that is blank, and goes back to the text before it. */
export function removeBlankText(store: Store, subject: Subject, textKey: string): boolean {
  const item = itemOf(subject);
  if (!crossToText(store, subject, textKey, -1)) return false;
  // One that was only just started has gone by itself.
  if (readList(store.get(assetsAtom), item.list).some(({ id }) => id === item.id))
    store.set(removeItemAtom, item);
  return true;
}
