import {
  type Catalogue,
  type ComponentDefinition,
  definitionOf,
  nameOf,
} from '../components/catalogue.ts';
import { readableSchema } from '../components/schemas/mend-schema.ts';
import { propertiesOf, resolveSchema } from '../components/schemas/resolve.ts';
import type { Schema } from '../components/schemas/schema.ts';
import { titleAt } from '../components/schemas/schemas-at.ts';
import { validateSettings } from '../components/schemas/validate-settings.ts';
import { childrenOf, type NodeSketch, type TreeNode } from '../components/tree.ts';
import { versionOf } from '../components/upgrade.ts';
import { isObject, type Json, type JsonObject, own, textOf } from '../json/json.ts';
import type { ComposedPage, ComposedSection } from '../pages/compose.ts';
import { LEVEL_NAMES } from '../pages/levels.ts';
import { drawMath } from '../rich-text/maths/draw-math.ts';
import { isMathAttrs, plainTextOf } from '../rich-text/rich-text.ts';
import { unresolvedPaths } from '../scopes/bindings.ts';
import { namesInCycles, referencesIn, valuesOf } from '../themes/token-references.ts';
import { type MediaSurroundings, mediaFaults } from './check-media.ts';
import type { Finding, FindingKind } from './finding.ts';

export interface Surroundings {
  catalogue: Catalogue | undefined;
  /** Without them, bindings are not checked. */
  scopes: JsonObject | undefined;
  /** Whether `scopes` can tell where a binding leads. By default they can for all. */
  canTell?(path: string): boolean;
  /** What the host's own style sheets give a token. Without it, tokens are not checked. */
  hostValue?(tokenName: string): string;
  /** What is wrong with a node's links. Without it, they are not checked. */
  linkFaults?(node: TreeNode): string[];
  /** Without it, pictures and video are not checked. */
  itemOf?: MediaSurroundings['itemOf'];
}

type Fault = [kind: FindingKind, message: string];

/** All that can be found wrong with a page without drawing it. */
export function checkContent(
  { sections, tokens, media = {} }: Pick<ComposedPage, 'sections' | 'tokens' | 'media'>,
  { catalogue, scopes, canTell, hostValue, linkFaults, itemOf }: Surroundings,
): Finding[] {
  const values = valuesOf(tokens);
  const cycles = namesInCycles(values);
  const examples = exampleTextsOf(catalogue);

  const missingIn = (name: string, value: string, inherited: JsonObject): Fault[] =>
    [...new Set(referencesIn(value))]
      .filter((target) => !values.has(target) && !own(inherited, target))
      .filter((target) => hostValue && !hostValue(target))
      .map((target) => ['token', `${name} refers to ${target}, which is not set.`]);

  function checkNode(
    section: ComposedSection,
    node: TreeNode,
    trail: string[],
    inherited: JsonObject,
  ): Finding[] {
    const path = [...trail, nameOf(catalogue, node)];
    const theme = { ...inherited, ...node.theme };
    const faults: Fault[] = [
      ...componentFaults(node, catalogue),
      ...bindingFaults(node, scopes, canTell),
      ...(linkFaults?.(node) ?? []).map((message): Fault => ['link', message]),
      ...mathFaults({ settings: node.settings, text: node.text }),
      ...Object.entries(node.theme ?? {}).flatMap(([name, value]) =>
        missingIn(name, textOf(value), theme),
      ),
      ...exampleFaults(node, examples),
      ...(itemOf ? mediaFaults(node, { media, scopes, itemOf }) : []).map(
        (message): Fault => ['media', message],
      ),
    ];
    const ref = { section: section.id, node: node.id, owner: section.owner };
    return [
      ...faults.map(([kind, message]) => ({ kind, message, where: path.join(' › '), ref })),
      ...childrenOf(node).flatMap((child) => checkNode(section, child, path, theme)),
    ];
  }

  const ofThemes = tokens.flatMap(({ tokenName, tokenValue, level }) => {
    const faults = missingIn(tokenName, tokenValue, {});
    if (cycles.has(tokenName)) faults.push(['token', `${tokenName} refers back to itself.`]);
    return faults.map(([kind, message]) => ({
      kind,
      message,
      where: `${LEVEL_NAMES[level]} theme`,
    }));
  });
  return [...sections.flatMap((section) => checkNode(section, section.tree, [], {})), ...ofThemes];
}

function componentFaults(node: TreeNode, catalogue: Catalogue | undefined): Fault[] {
  const definition = definitionOf(catalogue, node);
  const { component = '', _editor, ...settings } = node.settings ?? {};
  if (!catalogue) return [];
  if (!definition) return [['unknown', `This app has no "${component}" component.`]];

  const archived: Fault[] = definition.archived
    ? [['archived', `${definition.title} is archived.`]]
    : [];
  // Today's schema says nothing of another version's settings.
  if (versionOf(node) !== versionOf(definition)) return archived;

  const schema = readableSchema(definition.settings ?? {});
  const faults = validateSettings(schema, settings).map(
    ({ path, message }): Fault => ['setting', `${titleAt(schema, path) || 'Settings'}: ${message}`],
  );
  return [
    ...faults,
    ...archived,
    ...brokenChecks(definition, settings).map((message): Fault => ['rule', message]),
    ...deprecatedIn(schema, settings, schema),
  ];
}

/** The messages of the host's own rules that these settings break. */
export function brokenChecks({ checks }: ComponentDefinition, settings: JsonObject): string[] {
  return (Array.isArray(checks) ? checks : [])
    .filter((check) => isObject(check?.settings))
    .filter((check) => validateSettings(readableSchema(check.settings), settings).length > 0)
    .map(({ message }) => textOf(message));
}

function deprecatedIn(listed: Schema, value: Json | undefined, root: Schema): Fault[] {
  const schema = resolveSchema(listed, root);
  const { items = {} } = schema;
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      deprecatedIn((Array.isArray(items) ? items[index] : items) ?? {}, item, root),
    );
  }
  if (!isObject(value)) return [];

  return [...propertiesOf(schema, root)].flatMap(([key, property]): Fault[] => {
    const { deprecated, title = key } = property;
    if (own(value, key) === undefined) return [];
    if (!deprecated) return deprecatedIn(property, own(value, key), root);
    const advice = typeof deprecated === 'object' ? (deprecated.message ?? '') : '';
    return [['deprecated', `${title} is deprecated. ${advice}`.trim()]];
  });
}

function bindingFaults(
  { settings, text }: TreeNode,
  scopes: JsonObject | undefined,
  canTell = (_path: string) => true,
): Fault[] {
  if (!scopes) return [];
  return unresolvedPaths({ settings, text }, scopes)
    .filter(canTell)
    .map((path) => ['binding', `${whyBlank(path)}, so pupils see a blank.`]);
}

/** A template binds its pages' settings, and whoever leaves one empty has never seen that binding. */
function whyBlank(path: string): string {
  const setting = /^asset\.settings\.([^.]+)$/.exec(path)?.[1];
  return setting ? `The page's Settings have no "${setting}"` : `{{${path}}} leads nowhere`;
}

function mathFaults(value: Json | undefined): Fault[] {
  if (typeof value !== 'object' || value === null) return [];
  if (!isMathAttrs(value)) return Object.values(value).flatMap(mathFaults);
  const drawn = drawMath({ type: 'math', attrs: value }, () => '');
  return drawn.trim() === ''
    ? []
    : [['maths', `${drawn} cannot be drawn, so pupils see it as it was typed.`]];
}

const textsOf = ({ settings, text = {} }: NodeSketch) =>
  Object.entries(text).map(([key, value]) => {
    const words = plainTextOf(value).trim();
    return { words, id: JSON.stringify([settings?.component, key, words]) };
  });

/** A report checks thousands of pages against one catalogue. */
const exampleTexts = new WeakMap<Catalogue, Set<string>>();

function exampleTextsOf(catalogue: Catalogue | undefined): Set<string> {
  if (!catalogue) return new Set();
  const texts = exampleTexts.get(catalogue) ?? readExampleTexts(catalogue);
  exampleTexts.set(catalogue, texts);
  return texts;
}

/** One word, such as "Start", is as likely to be meant. So is a text that is made from data. */
function readExampleTexts(catalogue: Catalogue): Set<string> {
  const nodes = [...catalogue.values()].flatMap(({ examples = [] }) =>
    examples.map(({ node }) => node),
  );
  for (const { slotMap = {} } of nodes) nodes.push(...Object.values(slotMap).flat());
  const telling = nodes
    .flatMap(textsOf)
    .filter(({ words }) => /\s/.test(words) && !words.includes('{{'));
  return new Set(telling.map(({ id }) => id));
}

function exampleFaults(node: TreeNode, examples: Set<string>): Fault[] {
  return textsOf(node)
    .filter(({ id }) => examples.has(id))
    .map(({ words }) => ['example', `"${words.split('\n', 1)[0]}" is still the example's text.`]);
}
