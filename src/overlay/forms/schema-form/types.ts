import type { Json, Path, Problem, Schema } from '../../../model/index.ts';
import type { ControlProps } from '../../ui/Field.tsx';

/** One change that the user made in a form. An absent value means that the key is absent. */
export interface FormChange {
  /** Empty only where the form's own schema is a `oneOf`, and another branch was chosen. */
  path: Path;
  /** The value as the field was showing it, which a colleague may have changed since. */
  from: Json | undefined;
  to: Json | undefined;
  /** Whether this is a keystroke, which may join the one before it. */
  typing?: boolean;
}

export type ValueChange = Omit<FormChange, 'path'>;

/** A place in a form: one field, or an object or group of them. */
export interface Entry {
  /** With its references resolved. */
  schema: Schema;
  label: string;
  /** From the form's value. Within an array, an item's position is a key. */
  path: Path;
  value: Json | undefined;
  readOnly: boolean;
  required?: boolean;
  /** The label of the field to use instead of this deprecated one. */
  replacement?: string;
  /** Absent for a field, which an array, a `oneOf` and a recursion not yet opened all are. */
  children?: Entry[];
}

/** Adds to a schema the fields that its conditions call for. It loads with the validator. */
export type Settle = (schema: Schema, value: Json | undefined, root: Schema) => Schema;

export type Validate = (schema: Schema, value: Json) => Problem[];

/** What each kind of control is given. */
export interface ValueControlProps extends Entry {
  control: ControlProps;
  /** Without a path, the change is to the control's whole value. */
  onChange(change: ValueChange | FormChange): void;
}

export interface EntryProps {
  entry: Entry;
  /** Leaves out the label and frame, where what holds the entry has shown them. */
  bare?: boolean;
  onChange(change: FormChange): void;
}
