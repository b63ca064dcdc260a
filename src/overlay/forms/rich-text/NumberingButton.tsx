import type { Editor } from '@tiptap/core';
import { ListStart } from 'lucide-react';
import { IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { parseNumber } from '../schema-form/controls/parse-number.ts';
import { useTypedText } from '../schema-form/use-typed-text.ts';

const MARKERS = ['1', 'a', 'A', 'i', 'I'].map((value) => ({ value, label: `${value}.` }));
const START = { type: 'integer', minimum: 0, maximum: 9999 } as const;

/** Chooses the kind of marker, and the first number, of the numbered list that holds the caret. */
export function NumberingButton({ editor }: { editor: Editor }) {
  const { type, start } = editor.getAttributes('orderedList');
  const update = (attrs: object) => editor.commands.updateAttributes('orderedList', attrs);
  const { field, error } = useTypedText(
    { value: start, onChange: ({ to }) => update({ start: to ?? 1 }) },
    (text) => parseNumber(text, START),
  );

  return (
    <Popover
      label="Numbering"
      trigger={(props) => <IconButton icon={ListStart} label="Numbering" {...props} />}
    >
      <div className="stack">
        <Segmented
          label="Marker"
          options={MARKERS}
          value={type ?? '1'}
          onChange={(chosen) => update({ type: chosen === '1' ? null : chosen })}
        />
        <Field label="Start at" error={error}>
          {(control) => <TextInput {...control} {...field} inputMode="numeric" />}
        </Field>
      </div>
    </Popover>
  );
}
