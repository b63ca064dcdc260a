import { useContext } from 'react';
import type { JsonObject } from '../../model/index.ts';
import { ScopesContext } from './contexts.ts';

/** The route's scopes, for a component that needs more than its bindings give. */
export function useScopes(): JsonObject {
  return useContext(ScopesContext);
}
