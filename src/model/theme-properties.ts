import type { Catalogue, ComponentDefinition } from './catalogue.ts';
import type { Token } from './tokens.ts';

/** Something about a component that a token can set. */
export interface ThemeProperty {
  property: string;
  tokenName: string;
  /** What the component's CSS falls back to. */
  fallback: string;
}

/** `CardGrid` and `gap` give `$card-grid-gap`. The property is kept as the catalogue spells it. */
export function tokenNameOf(componentId: string, property: string): string {
  const words = componentId.replace(
    /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|\s+/gu,
    '-',
  );
  return `$${words.toLowerCase()}-${property}`;
}

export function themePropertiesOf({ id, theme = {} }: ComponentDefinition): ThemeProperty[] {
  return Object.entries(theme).map(([property, fallback]) => ({
    property,
    tokenName: tokenNameOf(id, property),
    fallback,
  }));
}

/** A component, then all that it includes, the nearest first. Each comes once, even in a cycle. */
export function withThemeIncludes(
  definition: ComponentDefinition,
  catalogue: Catalogue | undefined,
): ComponentDefinition[] {
  const reached = new Map([[definition.id, definition]]);
  for (const { 'theme-includes': includes = [] } of reached.values()) {
    for (const id of includes) {
      const included = catalogue?.get(id);
      if (included && !reached.has(id)) reached.set(id, included);
    }
  }
  return [...reached.values()];
}

/** Where a value that is just a token's name leads. A missing token or a cycle ends at a name. */
export function followToken(value: string, tokens: readonly Token[]): string {
  const token = tokens.findLast(({ tokenName }) => tokenName === value.trim());
  if (!token) return value;
  return followToken(
    token.tokenValue,
    tokens.filter(({ tokenName }) => tokenName !== token.tokenName),
  );
}
