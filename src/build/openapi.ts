// The OpenAPI document of the operation table.
import * as z from 'zod/mini';
import { hasBody, type Operation, type OperationName, operations } from '../api/index.ts';
import { annotations, componentUri, named } from '../api/schema.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Without these nothing can be edited. Any other may be switched off, which hides its controls. */
const REQUIRED: string[] = [
  'readUser',
  'readPermissions',
  'readPageSources',
  'readAssets',
  'saveEdits',
] satisfies OperationName[];

named('Meta', z.object({ valid: z.boolean(), message: z.optional(z.string()) }));

const asJson = (schema: JsonSchema) => ({ 'application/json': { schema } });
const withMeta = (schema: JsonSchema) => ({
  ...schema,
  properties: { meta: { $ref: componentUri('Meta') }, ...schema.properties },
});

/** The named schemas, and each operation's input and output, which refer to them. */
function convertSchemas() {
  const all = z.registry<{ id: string }>();
  for (const [id, schema] of annotations._idmap) all.add(schema, { id });
  for (const [name, { input, output }] of Object.entries<Operation>(operations)) {
    // Operations share schemas, and a registry has one id for each.
    all.add(z.clone(input, input.def), { id: `${name}.input` });
    all.add(z.clone(output, output.def), { id: `${name}.output` });
  }

  const { schemas } = z.toJSONSchema(all, {
    metadata: annotations,
    uri: componentUri,
    // As outputs, objects would forbid further keys, which any backend is free to add.
    io: 'input',
    unrepresentable: ({ zodSchema }) => (annotations.get(zodSchema) ? 'any' : 'throw'),
    override({ zodSchema, jsonSchema }) {
      // To OpenAPI, `readOnly` would mean that a request leaves the field out.
      if (zodSchema._zod.def.type === 'readonly') delete jsonSchema.readOnly;
    },
  });
  return (id: string): JsonSchema => {
    const { $schema: _dialect, $id: _address, id: _name, ...schema } = schemas[id] ?? {};
    return schema;
  };
}

function describeOperation(
  name: string,
  operation: Operation,
  input: JsonSchema,
  output: JsonSchema,
) {
  const { path, headers = {}, access, kind, isForm, isStream } = operation;
  const placeOf = (field: string) => {
    if (path.includes(`{${field}}`)) return 'path';
    if (field in headers) return 'header';
    return hasBody(operation) ? 'body' : 'query';
  };
  const fields = Object.entries(input.properties ?? {}).map(([field, schema]) => ({
    name: headers[field] ?? field,
    in: placeOf(field),
    required: input.required?.includes(field) ?? false,
    schema,
  }));
  const inBody = fields.filter((field) => field.in === 'body');
  const schema: JsonSchema = {
    ...input,
    properties: Object.fromEntries(inBody.map((field) => [field.name, field.schema])),
    required: inBody.filter((field) => field.required).map((field) => field.name),
  };
  const isOptional = !REQUIRED.includes(name);

  return {
    operationId: name,
    summary: name,
    description: `${isOptional ? 'Optional' : 'Required'}. Access: ${[access].flat().join(' or ')}.`,
    tags: [isOptional ? 'optional' : 'required'],
    'x-acetate-optional': isOptional,
    'x-acetate-kind': kind,
    'x-acetate-access': access,
    security: access === 'public' ? [{}, { staff: [] }] : [{ staff: [] }],
    parameters: fields.filter((field) => field.in !== 'body'),
    requestBody: hasBody(operation)
      ? { content: isForm ? { 'multipart/form-data': { schema } } : asJson(schema) }
      : undefined,
    responses: {
      200: {
        description: 'Done.',
        content: isStream ? { 'text/event-stream': {} } : asJson(withMeta(output)),
      },
      default: { description: 'Refused or failed.', content: asJson(withMeta({ type: 'object' })) },
    },
  };
}

/** The contents of `acetate-editor/openapi.json`. */
export function describeApi(version: string) {
  const schemaOf = convertSchemas();
  const paths: Record<string, object> = {};
  for (const [name, operation] of Object.entries<Operation>(operations)) {
    const [input, output] = [schemaOf(`${name}.input`), schemaOf(`${name}.output`)];
    paths[operation.path] = {
      ...paths[operation.path],
      [operation.method.toLowerCase()]: describeOperation(name, operation, input, output),
    };
  }

  const names = [...annotations._idmap.keys()].sort();
  return {
    openapi: '3.1.0',
    info: { title: 'Acetate', version },
    paths,
    components: {
      schemas: Object.fromEntries(names.map((name) => [name, schemaOf(name)])),
      securitySchemes: { staff: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
