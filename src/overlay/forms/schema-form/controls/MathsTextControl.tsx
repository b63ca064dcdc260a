import { useAtomValue, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import { isEqual } from '../../../../model/index.ts';
import { revisionAtom } from '../../../state/editing/atoms.ts';
import type { AskedMaths } from '../../maths/asked-maths.ts';
import { isEditingMath } from '../../maths/maths.ts';
import { ShortArea } from '../../maths/ShortArea.tsx';
import { shortExtensions } from '../../maths/short-extensions.ts';
import { shortContentOf, shortDocOf, toShortChange } from '../../maths/short-text.ts';
import { startMaths } from '../../maths/start-maths.ts';
import { useRichEditor } from '../../rich-text/use-rich-editor.ts';
import type { ValueControlProps } from '../types.ts';
import RichTextControl from './RichTextControl.tsx';
import './maths-text-control.css';

/** Keeps this control in place of the plain field, whatever the text holds, while the focus is in it. */
export interface MathsHold {
  /** Present once the Maths button has been pressed or maths has been pasted, until the expression is there. */
  asked?: AskedMaths;
}

export interface MathsTextControlProps extends ValueControlProps {
  hold: MathsHold | undefined;
  onHold(hold: MathsHold | undefined): void;
}

/** A short text that holds maths, or is about to. It owns its text while it has the focus. */
export default function MathsTextControl(props: MathsTextControlProps) {
  const { value, hold, onChange } = props;
  const revision = useAtomValue(revisionAtom);
  const [shown, setShown] = useState({ value, key: 0 });
  const [given, setGiven] = useState(value);
  // The form's value lags behind typing, so only a change of it can be news.
  if (!hold && given !== value) {
    setGiven(value);
    if (!isEqual(shown.value, value)) setShown({ value, key: shown.key + 1 });
  }

  if (!shortContentOf(value)) return <RichTextControl {...props} />;
  return (
    <ShortField
      key={`${revision} ${shown.key}`}
      {...props}
      onChange={(change) => {
        setShown((last) => ({ ...last, value: change.to }));
        onChange(change);
      }}
    />
  );
}

function ShortField(props: MathsTextControlProps) {
  const { schema, label, value, readOnly, control, hold, onHold, onChange } = props;
  const store = useStore();
  const [extensions] = useState(() => shortExtensions(schema.format === 'paragraph'));
  const editor = useRichEditor(
    {
      title: label,
      value,
      doc: shortDocOf(value),
      onChange: (made) => onChange(toShortChange(made)),
    },
    extensions,
  );

  useEffect(() => {
    editor.setEditable(!readOnly, false);
    editor.view.dom.setAttribute('aria-describedby', control['aria-describedby']);
  }, [editor, readOnly, control]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: an undo has replaced an editor that had the focus
  useEffect(() => {
    editor.commands.setTextSelection(editor.state.doc.content.size - 1);
    if (hold && !hold.asked) editor.view.focus();
  }, [editor]);

  useEffect(() => {
    if (!hold?.asked) return;
    startMaths(store, editor, hold.asked);
    onHold({});
  }, [store, editor, hold, onHold]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the focus of the text inside
    <div
      className="input maths-text-control"
      onFocus={() => hold || onHold({})}
      onBlur={({ relatedTarget, currentTarget }) => {
        const staysIn = currentTarget.contains(relatedTarget) || isEditingMath(editor.state);
        if (!staysIn && document.hasFocus()) onHold(undefined);
      }}
    >
      <ShortArea editor={editor} />
    </div>
  );
}
