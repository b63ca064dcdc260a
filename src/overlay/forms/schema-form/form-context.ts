import { type ComponentType, createContext } from 'react';
import type { Problem, Schema } from '../../../model/index.ts';
import type { EntryProps, Settle, Validate } from './types.ts';

interface Form {
  /** The schema that references start from. */
  root: Schema;
  problems: readonly Problem[];
  settle?: Settle;
  /** Absent until the validator has loaded. */
  validate?: Validate;
  bindable: boolean;
  /** Draws an entry, for the controls that hold further entries. */
  Nested: ComponentType<EntryProps>;
}

export const FormContext = createContext<Form>({
  root: {},
  problems: [],
  bindable: false,
  Nested: () => null,
});
