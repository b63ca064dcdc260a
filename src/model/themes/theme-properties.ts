import type { Catalogue, ComponentDefinition } from '../components/catalogue.ts';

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

/**
 * Splits a token's name into component and property; the longest known component wins. `property` is
 * absent for an inexact token, and nothing is given for an uncategorised one.
 */
export function placeToken(
  tokenName: string,
  catalogue: Catalogue,
): { definition: ComponentDefinition; property?: string } | undefined {
  const [definition] = [...catalogue.values()]
    .filter(({ id }) => tokenName.startsWith(tokenNameOf(id, '')))
    .sort((a, b) => b.id.length - a.id.length);
  return (
    definition && {
      definition,
      property: themePropertiesOf(definition).find((each) => each.tokenName === tokenName)
        ?.property,
    }
  );
}

/** `eyebrow-color` reads "Eyebrow color". */
export function titleOfProperty(property: string): string {
  return property.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
}
