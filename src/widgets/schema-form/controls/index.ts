import type { ComponentType } from 'react';
import { choicesOf, type Schema } from '../../../model/index.ts';
import type { ValueControlProps } from '../types.ts';
import { BooleanControl } from './BooleanControl.tsx';
import { ChoiceControl } from './ChoiceControl.tsx';
import { NumberControl } from './NumberControl.tsx';
import { StringControl } from './StringControl.tsx';

/** The control that edits a value of this schema, if there is one. */
export function controlFor(schema: Schema): ComponentType<ValueControlProps> | undefined {
  if (choicesOf(schema)) return ChoiceControl;
  switch (schema.type) {
    case 'string':
      return StringControl;
    case 'number':
    case 'integer':
      return NumberControl;
    case 'boolean':
      return BooleanControl;
    default:
      return undefined;
  }
}
