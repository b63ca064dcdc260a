import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { boundPaths, nameOf } from '../../../model/index.ts';
import { EditForm } from '../../forms/schema-form/EditForm.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { hostAtom } from '../../state/host.ts';
import type { Subject } from '../../state/manifest.ts';
import { inlineTextAtom, pickedTextAtom } from '../../state/selection.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { mainSettingsOf } from './main-settings.ts';
import { textSchema } from './text-schema.ts';

const loadRest = () => import('./ContentBesideText.tsx');

/** What a teacher came to change: the component's words, its main settings, and what is inside it. */
export default function ContentView({ subject }: { subject: Subject }) {
  const { section, node, definition } = subject;
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const schema = textSchema(subject);
  const hasText = Object.keys(schema.properties ?? {}).length > 0;
  const hasMore =
    !hasText || node.slotMap || definition?.slots || mainSettingsOf(definition).length > 0;

  return (
    <PanelBody>
      {hasText && (
        <EditForm
          target={{ asset: section.id, node: node.id }}
          at={['text']}
          label={`Edit ${name}`}
          schema={schema}
          value={node.text}
          bindable
          unchecked
        />
      )}
      {hasMore && <Lazy load={loadRest} props={{ subject, name, hasText }} />}
      <CaretAtPickedText />
    </PanelBody>
  );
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
      `[data-panel="page-section"] [data-edits="text"] [data-field="${CSS.escape(picked.textKey)}"] :is(input, textarea)`,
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
