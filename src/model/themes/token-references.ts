import { inDependencyOrder } from './dependency-order.ts';
import { replaceReferences, type Token } from './tokens.ts';

/** The names of the tokens that a value refers to. */
export function referencesIn(value: string): string[] {
  const names: string[] = [];
  if (value.includes('$')) replaceReferences(value, (name) => String(names.push(name)));
  return names;
}

/** Each name's effective value: the last duplicate's. A blank value sets nothing. */
export function valuesOf(tokens: readonly Token[]): Map<string, string> {
  return new Map(
    tokens
      .filter(({ tokenValue }) => tokenValue.trim() !== '')
      .map((token) => [token.tokenName, token.tokenValue]),
  );
}

/** Every token that a value depends on, however indirectly. */
export function dependenciesOf(value: string, values: ReadonlyMap<string, string>): Set<string> {
  const reached = new Set(referencesIn(value));
  for (const name of reached)
    for (const next of referencesIn(values.get(name) ?? '')) reached.add(next);
  return reached;
}

/** The names that lead back to themselves. The browser drops just those, and resolves the rest. */
export function namesInCycles(values: ReadonlyMap<string, string>): Set<string> {
  // Whatever can be put in order is in no cycle. That leaves few names to follow.
  const ordered = inDependencyOrder(
    new Map([...values].map(([name, value]) => [name, referencesIn(value)])),
  );
  const isInCycle = (name: string) =>
    !ordered.has(name) && dependenciesOf(values.get(name) ?? '', values).has(name);
  return new Set([...values.keys()].filter(isInCycle));
}

/** Where a value that is just a token's name leads. A missing token or a cycle ends at a name. */
export function resolveValue(value: string, values: ReadonlyMap<string, string>): string {
  const passed = new Set<string>();
  let current = value.trim();
  for (
    let next = values.get(current);
    next !== undefined && !passed.has(current);
    next = values.get(current)
  ) {
    passed.add(current);
    current = next.trim();
  }
  return current;
}

/** The tokens with every reference to `from` pointing at `to`. Others keep their identity. */
export function renameReferences<Row extends Token>(
  tokens: readonly Row[],
  from: string,
  to: string,
): Row[] {
  return tokens.map((token) => {
    const tokenValue = replaceReferences(token.tokenValue, (name) => (name === from ? to : name));
    return tokenValue === token.tokenValue ? token : { ...token, tokenValue };
  });
}
