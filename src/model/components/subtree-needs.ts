import { textOf } from '../json/json.ts';
import { boundPaths } from '../scopes/bindings.ts';
import { themePropertiesOf } from '../themes/theme-properties.ts';
import { referencesIn } from '../themes/token-references.ts';
import type { Catalogue } from './catalogue.ts';
import type { NodeSketch } from './tree.ts';

/** What an app has to offer at one page. */
export interface Offer {
  /** Without one, nothing is known about components. */
  catalogue: Catalogue | undefined;
  scopes: readonly string[];
  tokens: readonly string[];
}

export type Needs = Record<'components' | 'scopes' | 'tokens', string[]>;

/** The components, scopes and tokens that the trees use and the app lacks. */
export function findUnmetNeeds(
  trees: readonly NodeSketch[],
  { catalogue, scopes, tokens }: Offer,
): Needs {
  const lacking = {
    components: new Set<string>(),
    scopes: new Set<string>(),
    tokens: new Set<string>(),
  };

  function visit({ settings, text, theme = {}, slotMap = {} }: NodeSketch, inherited: string[]) {
    const component = settings?.component;
    if (component && catalogue && !catalogue.has(component)) lacking.components.add(component);

    for (const path of boundPaths({ settings: { ...settings, _editor: undefined }, text })) {
      const [scope = ''] = path.split('.');
      if (!scopes.includes(scope)) lacking.scopes.add(scope);
    }

    const defined = [...inherited, ...Object.keys(theme)];
    for (const name of Object.values(theme).flatMap((value) => referencesIn(textOf(value)))) {
      if (!defined.includes(name)) lacking.tokens.add(name);
    }
    for (const child of Object.values(slotMap).flat()) visit(child, defined);
  }

  for (const tree of trees) visit(tree, []);
  const known = new Set([...tokens, ...tokensNamedIn(catalogue)]);
  return {
    components: [...lacking.components],
    scopes: [...lacking.scopes],
    tokens: [...lacking.tokens].filter((name) => !known.has(name)),
  };
}

/** A token that a component falls back to is one that the app's own styles define. */
function tokensNamedIn(catalogue: Catalogue | undefined): string[] {
  return [...(catalogue?.values() ?? [])]
    .flatMap(themePropertiesOf)
    .flatMap(({ fallback }) => referencesIn(fallback));
}
