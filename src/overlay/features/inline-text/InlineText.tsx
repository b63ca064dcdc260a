import { useAtomValue, useSetAtom } from 'jotai';
import { isRichText, nameOf, own, setValue } from '../../../model/index.ts';
import { RichTextOverlay } from '../../forms/rich-text/RichTextOverlay.tsx';
import type { ValueChange } from '../../forms/schema-form/types.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom, revisionAtom } from '../../state/editing/atoms.ts';
import { refOf } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import { InlineField } from './InlineField.tsx';

interface InlineTextProps {
  subject: Subject;
  textKey: string;
  /** Where in the text the double click was. */
  offset?: number;
  onClose(): void;
}

/** Plain text is edited over the page. Rich text has the whole screen. */
export default function InlineText({ subject, textKey, offset, onClose }: InlineTextProps) {
  const { section, node, definition } = subject;
  const commit = useSetAtom(commitAtom);
  const revision = useAtomValue(revisionAtom);
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const { title = textKey, format } = own(definition?.text, textKey) ?? {};
  const value = own(node.text, textKey);

  const onChange = ({ from, to, typing }: ValueChange) => {
    const target = { asset: section.id, node: node.id };
    commit(
      `Edit ${name}`,
      (assets) => [{ ...setValue(assets, target, ['text', textKey], to), from }],
      { typing },
    );
  };

  if (format === 'rich' || isRichText(value)) {
    return <RichTextOverlay {...{ title, value, revision, onChange, onClose }} />;
  }
  return (
    <InlineField
      label={`${title}, on the page`}
      node={refOf(subject)}
      hasLines={format === 'paragraph'}
      {...{ textKey, offset, value, onChange, onClose }}
    />
  );
}
