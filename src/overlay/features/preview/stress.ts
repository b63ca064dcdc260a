import { readableSchema } from '../../../model/components/schemas/mend-schema.ts';
import { propertiesOf, resolveSchema, typeOf } from '../../../model/components/schemas/resolve.ts';
import {
  type Catalogue,
  choicesOf,
  definitionOf,
  isBinding,
  isMathAttrs,
  isObject,
  isRichText,
  type Json,
  type JsonObject,
  own,
  type RichNode,
  type Schema,
  type TreeNode,
} from '../../../model/index.ts';

const LONG_TEXT =
  'This text runs far longer than anyone planned for, and holds a word that will not wrap: ' +
  'Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen. It then carries on for a line or ' +
  'two more, to show what gives way first, what is cut off, and what is pushed out of sight.';
const RIGHT_TO_LEFT_TEXT = 'ضع الكسر 3/4 على خط الأعداد (بين 0 و 1)، ثم اشرح إجابتك.';
/** For a number whose schema sets no limit. Large enough to break a layout, but not the browser. */
const LARGE_NUMBER = 9999;

export interface StressCase {
  title: string;
  detail: string;
  text?: string;
  limit?: 'lowest' | 'highest';
}

export const STRESS_CASES: StressCase[] = [
  { title: 'Very long text', detail: 'With a word that cannot wrap', text: LONG_TEXT },
  { title: 'Empty text', detail: 'Every text left blank', text: '' },
  {
    title: 'Right-to-left text',
    detail: 'Arabic, with numbers and brackets',
    text: RIGHT_TO_LEFT_TEXT,
  },
  { title: 'Lowest numbers', detail: 'Each number at its minimum', limit: 'lowest' },
  { title: 'Highest numbers', detail: 'Each number at its maximum', limit: 'highest' },
];

/** The node and all inside it under a stress case, as far as each one's schema lets it go. */
export function stress(
  node: TreeNode,
  stressCase: StressCase,
  catalogue: Catalogue | undefined,
): TreeNode {
  const definition = definitionOf(catalogue, node);
  const schema = readableSchema(definition?.settings ?? {});
  const stressed = {
    ...node,
    settings: stressObject(schema, node.settings ?? {}, stressCase, schema),
  };

  const { text: words } = stressCase;
  if (words !== undefined) {
    const keys = Object.keys({ ...definition?.text, ...node.text });
    stressed.text = Object.fromEntries(
      keys.map((key) => [key, withWords(own(node.text, key), words)]),
    );
  }
  if (node.slotMap) {
    const slots = Object.entries(node.slotMap).map(([name, children]) => [
      name,
      children.map((child) => stress(child, stressCase, catalogue)),
    ]);
    stressed.slotMap = Object.fromEntries(slots);
  }
  return stressed;
}

/** Rich text keeps its blocks and marks, and its maths unless it is to be blank. */
function withWords(value: Json | undefined, words: string): Json {
  const rewrite = (node: RichNode): RichNode => {
    if (typeof node.text === 'string') return { ...node, text: words };
    const kept = node.content?.filter(({ attrs = {} }) => words !== '' || !isMathAttrs(attrs));
    return kept ? { ...node, content: kept.map(rewrite) } : node;
  };
  return isRichText(value) ? { ...value, doc: rewrite(value.doc) } : words;
}

function stressObject(
  schema: Schema,
  value: JsonObject,
  stressCase: StressCase,
  root: Schema,
): JsonObject {
  const changes = [...propertiesOf(resolveSchema(schema, root), root)].flatMap(
    ([key, property]) => {
      const stressed = stressValue(property, own(value, key), stressCase, root);
      return stressed === undefined ? [] : [[key, stressed] as const];
    },
  );
  return { ...value, ...Object.fromEntries(changes) };
}

function stressValue(
  listed: Schema,
  value: Json | undefined,
  stressCase: StressCase,
  root: Schema,
): Json | undefined {
  const schema = resolveSchema(listed, root);
  const { text, limit } = stressCase;
  if (schema.readOnly || schema.writeOnly || (schema.deprecated && value === undefined))
    return value;

  const choices = choicesOf(schema)?.map((choice) => choice.value);
  if (choices) {
    const numbers = choices.filter((choice) => typeof choice === 'number');
    if (!limit || numbers.length === 0) return value;
    return limit === 'lowest' ? Math.min(...numbers) : Math.max(...numbers);
  }

  switch (typeOf(schema)) {
    case 'number':
    case 'integer':
      return limit ? limitOf(schema, limit) : value;
    case 'string': {
      const isFreeText = !schema.format && !schema.pattern && !isBinding(value);
      return text !== undefined && isFreeText
        ? withWords(value, text.slice(0, schema.maxLength))
        : value;
    }
    case 'ungroup':
      return stressObject(schema, isObject(value) ? value : {}, stressCase, root);
    case 'object':
      // One that is absent stays so: a schema may hold itself.
      return isObject(value) ? stressObject(schema, value, stressCase, root) : value;
    case 'array': {
      const { items = {} } = schema;
      if (!Array.isArray(value)) return value;
      return value.map(
        (item, index) =>
          stressValue(
            (Array.isArray(items) ? items[index] : items) ?? {},
            item,
            stressCase,
            root,
          ) ?? item,
      );
    }
    default:
      return value;
  }
}

function limitOf(schema: Schema, limit: 'lowest' | 'highest'): number {
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity, multipleOf = 1 } = schema;
  const lowest = Math.max(schema.minimum ?? -Infinity, exclusiveMinimum + multipleOf);
  const highest = Math.min(schema.maximum ?? Infinity, exclusiveMaximum - multipleOf);
  if (limit === 'lowest') return Number.isFinite(lowest) ? lowest : Math.min(0, highest);
  return Number.isFinite(highest) ? highest : Math.max(LARGE_NUMBER, lowest);
}
