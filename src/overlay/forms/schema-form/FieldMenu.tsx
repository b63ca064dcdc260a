import { choicesOf, isEqual, type Json } from '../../../model/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import type { Entry, ValueChange } from './types.ts';

interface FieldMenuProps {
  entry: Entry;
  onChange(change: ValueChange): void;
  /** Turns the field into one that takes a binding, where that is on offer. */
  onBind?(): void;
}

/** The ways to give a field a value without typing it. */
export function FieldMenu({ entry: { schema, label, value }, onChange, onBind }: FieldMenuProps) {
  const setTo = (to: Json | undefined) => ({
    disabled: isEqual(value, to),
    run: () => onChange({ from: value, to }),
  });
  const examples = choicesOf({ enum: schema.examples ?? [] }) ?? [];

  return (
    <Menu
      label={`Options for ${label}`}
      items={[
        { label: 'Clear', ...setTo(undefined) },
        schema.default !== undefined && { label: 'Set to default', ...setTo(schema.default) },
        onBind && { label: 'Use page data', run: onBind },
        ...examples.map((example, index) => ({
          key: String(index),
          label: example.label,
          hint: 'Example',
          ...setTo(example.value),
        })),
      ]}
    />
  );
}
