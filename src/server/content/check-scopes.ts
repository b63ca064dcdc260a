import {
  type Asset,
  EditRefused,
  isEqual,
  isStoredScope,
  scopeEntries,
  scopeKey,
  validateScope,
} from '../../model/index.ts';
import { scopeEndpoints } from '../delivery/scopes/endpoints.ts';

/** Holds new and changed custom scopes to the form's rules. Those that were stored already pass. */
export function checkScopes(before: Asset | undefined, after: Asset | undefined) {
  const unmatched = [...scopeEntries(before?.settings)];
  const scopes = scopeEntries(after?.settings).filter(isStoredScope);

  for (const [index, scope] of scopes.entries()) {
    const stored = unmatched.findIndex((entry) => isEqual(entry, scope));
    if (stored >= 0) {
      unmatched.splice(stored, 1);
      continue;
    }
    const [problem] = validateScope(scope, scopes.toSpliced(index, 1), scopeEndpoints);
    if (problem)
      throw new EditRefused('invalid', `Custom scope "${scopeKey(scope)}": ${problem.message}`);
  }
}
