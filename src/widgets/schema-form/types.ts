import type { Json, Path, Schema } from '../../model/index.ts';
import type { ControlProps } from '../../ui/Field.tsx';

/** One change that the user made in a form. An absent value means that the key is absent. */
export interface FormChange {
  path: Path;
  /** The value as the field was showing it, which a colleague may have changed since. */
  from: Json | undefined;
  to: Json | undefined;
  /** Whether this is a keystroke, which may join the one before it. */
  typing?: boolean;
}

/** What each kind of control is given. */
export interface ValueControlProps {
  schema: Schema;
  label: string;
  path: Path;
  value: Json | undefined;
  readOnly: boolean;
  control: ControlProps;
  onChange(change: Omit<FormChange, 'path'>): void;
}
