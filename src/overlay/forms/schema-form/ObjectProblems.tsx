import { useContext } from 'react';
import { propertiesOf } from '../../../model/components/schemas/resolve.ts';
import { isEqual } from '../../../model/index.ts';
import { Notice } from '../../ui/feedback.tsx';
import { FormContext } from './form-context.ts';
import type { Entry } from './types.ts';

/** The problems that no field shows: the object's own, and those of hidden or unknown keys. */
export function ObjectProblems({ schema, path, keysOnly }: Entry & { keysOnly?: boolean }) {
  const { root, problems } = useContext(FormContext);
  const properties = propertiesOf(schema, root);

  return problems.map(({ path: at, message }) => {
    const key = at[path.length];
    const property = key === undefined ? undefined : properties.get(key);
    if (!isEqual(at.slice(0, path.length), path) || (property && !property.writeOnly)) return null;
    if (keysOnly && key === undefined) return null;
    const text = key === undefined ? message : `${key}: ${message}`;
    return (
      <Notice key={`${at}/${message}`} tone="danger">
        {text}
      </Notice>
    );
  });
}
