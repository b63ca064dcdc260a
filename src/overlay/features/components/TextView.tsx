import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { boundPaths, isRichText, own, type Schema } from '../../../model/index.ts';
import { hostAtom } from '../../state/host.ts';
import type { Subject } from '../../state/manifest.ts';
import { inlineTextAtom, pickedTextAtom } from '../../state/selection.ts';
import { NodeForm } from './NodeForm.tsx';

export default function TextView({ subject }: { subject: Subject }) {
  return (
    <>
      <NodeForm subject={subject} part="text" schema={textSchema(subject)} />
      <CaretAtPickedText />
    </>
  );
}

/** The component's text fields, then any other text that the node holds. No catalogue is needed. */
function textSchema({ node, definition }: Subject): Schema {
  const keys = new Set([...Object.keys(definition?.text ?? {}), ...Object.keys(node.text ?? {})]);
  const fields = [...keys].map((key): [string, Schema] => {
    const { format, ...labels } = own(definition?.text, key) ?? { title: key };
    const isRich = format === 'rich' || (isRichText(own(node.text, key)) && !labels.maths);
    return [
      key,
      isRich
        ? { ...labels, maths: false, format: 'rich-text' }
        : { ...labels, type: 'string', format },
    ];
  });
  return { type: 'object', properties: Object.fromEntries(fields) };
}

/** Puts the caret in the field of the text that was clicked, at the same letter. It draws nothing. */
function CaretAtPickedText() {
  const { root } = useAtomValue(hostAtom);
  const [picked, setPicked] = useAtom(pickedTextAtom);
  const writeInPlace = useSetAtom(inlineTextAtom);

  useEffect(() => {
    if (!picked) return;
    setPicked(undefined);
    const field = root.querySelector<HTMLInputElement>(
      `[data-panel="page-section"] [data-field="${CSS.escape(picked.textKey)}"] :is(input, textarea)`,
    );
    // Rich text has no field here, and is written where it stands.
    if (!field)
      return writeInPlace((open) => (open?.caret && open.caret === picked.caret ? open : picked));
    // With a binding in it, the page's words are not the field's.
    const offset =
      (boundPaths(field.value).length === 0 ? picked.textOffset : undefined) ?? field.value.length;
    field.focus();
    field.setSelectionRange(offset, offset);
  }, [root, picked, setPicked, writeInPlace]);
  return null;
}
