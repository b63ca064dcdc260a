import { useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';
import { isRichText, nameOf, own, setValue } from '../../../model/index.ts';
import type { AskedMaths } from '../../forms/maths/asked-maths.ts';
import { shortContentOf } from '../../forms/maths/short-text.ts';
import type { ValueChange } from '../../forms/schema-form/types.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { commitAtom, revisionAtom } from '../../state/editing/atoms.ts';
import type { Subject } from '../../state/manifest.ts';
import type { InlineText as Text } from '../../state/selection.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { InlineField } from './InlineField.tsx';
import { loadRichText } from './load-rich-text.ts';

interface InlineTextProps {
  subject: Subject;
  text: Text;
  onClose(): void;
}

/** One of the selected node's texts, edited where it stands. */
export default function InlineText({ subject, text, onClose }: InlineTextProps) {
  const { section, node, definition } = subject;
  const { textKey } = text;
  const commit = useSetAtom(commitAtom);
  const revision = useAtomValue(revisionAtom);
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const { title = textKey, format, maths } = own(definition?.text, textKey) ?? {};
  const value = own(node.text, textKey);
  /** Once a short text has held maths, it keeps that editor until it is left. */
  const [short, setShort] = useState<{ asked?: AskedMaths }>();
  if (!short && format !== 'rich' && isRichText(value) && shortContentOf(value)) setShort({});

  const onChange = ({ from, to, typing }: ValueChange) => {
    const target = { asset: section.id, node: node.id };
    commit(
      `Edit ${name}`,
      (assets) => [{ ...setValue(assets, target, ['text', textKey], to), from }],
      { typing },
    );
  };

  const field = { title, subject, text, value, onChange, onClose };
  const hasLines = format === 'paragraph';
  if (short)
    return (
      <Lazy
        unseen
        load={loadRichText}
        props={{ ...field, revision, short: { ...short, hasLines } }}
      />
    );
  if (format === 'rich' || isRichText(value))
    return <Lazy unseen load={loadRichText} props={{ ...field, revision }} />;
  return (
    <InlineField
      {...field}
      hasLines={hasLines}
      onMaths={maths ? (asked) => setShort({ asked }) : undefined}
    />
  );
}
