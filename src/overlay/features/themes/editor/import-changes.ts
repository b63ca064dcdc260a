import type { Token } from '../../../../model/index.ts';
import { valuesOf } from '../../../../model/themes/token-references.ts';

export type TokenChange = Token & { before?: string };

/** What an import does to a theme, name by name. A blank in a file never clears a value. */
export function compareImport(current: readonly Token[], imported: readonly Token[]) {
  const names = new Set(current.map(({ tokenName }) => tokenName));
  const before = valuesOf(current);
  const after = valuesOf(imported);
  const added: TokenChange[] = [];
  const changed: TokenChange[] = [];
  for (const tokenName of new Set(imported.map((token) => token.tokenName))) {
    const tokenValue = after.get(tokenName) ?? '';
    if (!names.has(tokenName)) added.push({ tokenName, tokenValue });
    else if (tokenValue && tokenValue !== before.get(tokenName)) {
      changed.push({ tokenName, tokenValue, before: before.get(tokenName) });
      names.delete(tokenName);
    }
  }
  const leftAlone = [...names].map((tokenName) => ({
    tokenName,
    tokenValue: before.get(tokenName) ?? '',
  }));
  return { added, changed, leftAlone };
}
