import { useContext } from 'react';
import { type JsonObject, own, type ScopeStatus } from '../../model/index.ts';
import { ScopeStatusesContext, SiteContext } from './contexts.ts';

/** The route's scopes, for a component that needs more than its bindings give. */
export function useScopes(): JsonObject {
  return useContext(SiteContext).scopes;
}

/** How one scope stands or, without a key, the worst of them: failed, then loading. */
export function useScopeStatus(key?: string): ScopeStatus {
  const statuses = useContext(ScopeStatusesContext) ?? {};
  if (key !== undefined) return own(statuses, key) ?? 'ready';
  const all = Object.values(statuses);
  return all.includes('failed') ? 'failed' : (all[0] ?? 'ready');
}
