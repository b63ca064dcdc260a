// Turns the types of the operation table into JSON Schema. Its zod schemas would not do: they let
// records through unexamined, so that unknown keys survive.
import { resolve } from 'node:path';
import { API, SymbolFlags, TypeFlags } from 'typescript/sync';

const PRIMITIVES = [
  [TypeFlags.String | TypeFlags.TemplateLiteral, 'string'],
  [TypeFlags.Number, 'number'],
  [TypeFlags.Null, 'null'],
];
const ANY = TypeFlags.Any | TypeFlags.Unknown;

/** Each operation's `input` and `output`, and the named types that they refer to. */
export function readWireSchemas() {
  const api = new API();
  try {
    const [{ checker, program }] = api
      .createSnapshot({ openProjects: [resolve('tsconfig.json')] })
      .getProjects();
    const table = checker.getSymbolAtLocation(program.getSourceFile(resolve('src/api/table.ts')));
    const wire = checker.getExportsOfModule(table).find(({ name }) => name === 'Wire');
    const { schemaOf, named } = createConverter(checker);

    const entries = checker.getDeclaredTypeOfSymbol(wire).getProperties();
    const operations = entries.map((entry) => [
      entry.name,
      schemaOf(checker.getTypeOfSymbol(entry)).properties,
    ]);
    return { operations: Object.fromEntries(operations), named };
  } finally {
    api.close();
  }
}

function createConverter(checker) {
  const named = {};
  const names = new Map();

  function schemaOf(type) {
    const name = nameOf(type);
    if (!name) return describe(type);
    if (!names.has(type.id)) {
      if (name in named) throw new Error(`Two types on the wire are named ${name}.`);
      names.set(type.id, name);
      named[name] = {};
      named[name] = describe(type);
    }
    return { $ref: `#/components/schemas/${name}` };
  }

  function nameOf(type) {
    const alias = type.getAliasSymbol();
    if (alias) return type.getAliasTypeArguments().length === 0 ? alias.name : undefined;
    return type.isClassOrInterface() ? type.getSymbol().name : undefined;
  }

  function describe(type) {
    const [, primitive] = PRIMITIVES.find(([flags]) => type.flags & flags) ?? [];
    if (primitive) return { type: primitive };
    if (type.flags & ANY) return {};
    if (type.isLiteralType()) return { const: type.value };
    if (type.isUnionType()) return describeUnion(type.getTypes());
    if (checker.isArrayType(type))
      return { type: 'array', items: schemaOf(checker.getTypeArguments(type)[0]) };
    return describeObject(type);
  }

  function describeUnion(all) {
    const members = all.filter(({ flags }) => !(flags & TypeFlags.Undefined));
    // An optional `Json` arrives with its members spread out, and its name lost.
    if (
      members.some((member) => nameOf(member) === 'JsonObject') &&
      members.some(({ flags }) => flags & TypeFlags.Number)
    )
      return {};
    const isBoolean = members.filter((member) => member.isBooleanLiteralType()).length === 2;
    const schemas = members
      .filter((member) => !(isBoolean && member.isBooleanLiteralType()))
      .map(schemaOf);
    if (isBoolean) schemas.push({ type: 'boolean' });
    if (schemas.length === 1) return schemas[0];
    return schemas.every((schema) => 'const' in schema)
      ? { enum: schemas.map((schema) => schema.const) }
      : { anyOf: schemas };
  }

  function describeObject(type) {
    // Many tools take any key named `$ref` for a reference, so that field goes undescribed.
    const fields = type
      .getProperties()
      .filter(({ name }) => name !== '$ref')
      .map((symbol) => ({ symbol, type: checker.getTypeOfSymbol(symbol) }));
    const mayBeAbsent = ({ symbol, type: value }) =>
      symbol.flags & SymbolFlags.Optional ||
      (value.isUnionType() && value.getTypes().some(({ flags }) => flags & TypeFlags.Undefined));
    const toProperty = ({ symbol, type: value }) => {
      const description = checker.getDocumentationCommentOfSymbol(symbol);
      return [symbol.name, { ...schemaOf(value), ...(description && { description }) }];
    };
    const values = type.getStringIndexType();
    return {
      type: 'object',
      properties: Object.fromEntries(
        fields.filter(({ type: value }) => !(value.flags & TypeFlags.Undefined)).map(toProperty),
      ),
      required: fields.filter((field) => !mayBeAbsent(field)).map(({ symbol }) => symbol.name),
      ...(values && { additionalProperties: schemaOf(values) }),
    };
  }

  return { schemaOf, named };
}
