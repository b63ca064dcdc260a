import { bindText, type JsonObject, mapStrings, textOf, toCssVariables } from '../model/index.ts';

/** A node's texts with their bindings filled in. Without bindings, the same object. */
export function resolveText(text: JsonObject, scopes: JsonObject): JsonObject {
  return mapStrings(text, (words) => bindText(words, scopes)) as JsonObject;
}

/** A node's own `theme` as CSS variables, for its outermost element. */
export function themeVariables(theme: JsonObject): Record<string, string> {
  return toCssVariables(
    Object.entries(theme).map(([tokenName, value]) => ({
      tokenName,
      tokenValue: textOf(value),
    })),
  );
}
