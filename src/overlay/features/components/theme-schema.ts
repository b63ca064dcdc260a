import {
  type CascadedToken,
  type Catalogue,
  LEVEL_NAMES,
  lineage,
  nameOf,
  own,
  type Schema,
  textOf,
} from '../../../model/index.ts';
import {
  type ThemeProperty,
  themePropertiesOf,
  titleOfProperty,
  withThemeIncludes,
} from '../../../model/themes/theme-properties.ts';
import type { Subject } from '../../state/manifest.ts';

const MAX_EXAMPLES = 12;

interface Surroundings {
  catalogue: Catalogue | undefined;
  tokens: readonly CascadedToken[];
  /** Whether a value is a colour, or names a token that is. */
  isColor(css: string): boolean;
}

type Member = [key: string, schema: Schema];

/** The component's properties, a group for each component that it includes, then any other tokens. */
export function themeSchema(subject: Subject, around: Surroundings): Schema {
  const { node, definition } = subject;
  const components = definition ? withThemeIncludes(definition, around.catalogue) : [];
  const known = components.flatMap(themePropertiesOf).map(({ tokenName }) => tokenName);
  const others = Object.keys(node.theme ?? {})
    .filter((name) => !known.includes(name))
    .map((name): Member => [name, { type: 'string', format: 'css' }]);

  const members = components.flatMap((component) => {
    const fields = themePropertiesOf(component).map((each) => toField(each, subject, around));
    return component === definition ? fields : group(component.id, component.title, fields);
  });
  return {
    type: 'object',
    properties: Object.fromEntries([...members, ...group('others', 'Other tokens', others)]),
  };
}

function toField(themed: ThemeProperty, subject: Subject, around: Surroundings): Member {
  const { property, tokenName } = themed;
  const { value, source } = inherited(themed, subject, around);
  const palette = around.tokens
    .map((token) => token.tokenName)
    .filter((name) => name !== tokenName && around.isColor(name));

  const field: Schema = {
    type: 'string',
    format: 'css',
    title: titleOfProperty(property),
    description:
      source && own(subject.node.theme, tokenName) === undefined
        ? `${tokenName}, from ${source}`
        : tokenName,
    default: value,
    examples: around.isColor(value) ? palette.slice(0, MAX_EXAMPLES) : [],
  };
  return [tokenName, field];
}

/** A token without the node's own value: an ancestor's, else a theme's, else the component's. */
function inherited(
  { tokenName, fallback }: ThemeProperty,
  { location }: Subject,
  { catalogue, tokens }: Surroundings,
): { value: string; source?: string } {
  const ancestor = lineage(location)
    .slice(0, -1)
    .findLast(({ theme }) => own(theme, tokenName));
  if (ancestor)
    return { value: textOf(own(ancestor.theme, tokenName)), source: nameOf(catalogue, ancestor) };
  const token = tokens.find((other) => other.tokenName === tokenName);
  if (token) return { value: token.tokenValue, source: `the ${LEVEL_NAMES[token.level]} theme` };
  return { value: fallback };
}

function group(key: string, title: string, members: Member[]): Member[] {
  if (members.length === 0) return [];
  return [[key, { type: 'group', title, properties: Object.fromEntries(members) }]];
}
