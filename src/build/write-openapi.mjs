// Writes dist/openapi.json from the operation table.
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { readWireSchemas } from './wire-schemas.mjs';

/** Without these nothing can be edited. Any other may be switched off, which hides its controls. */
const REQUIRED = ['readUser', 'readPermissions', 'readPageSources', 'readAssets', 'saveEdits'];

const META = {
  type: 'object',
  properties: { valid: { type: 'boolean' }, message: { type: 'string' } },
  required: ['valid'],
};

const json = (schema) => ({ 'application/json': { schema } });
const withMeta = (schema) => ({
  ...schema,
  properties: { meta: { $ref: '#/components/schemas/Meta' }, ...schema.properties },
});

async function readCalls() {
  const { outputFiles } = await build({
    entryPoints: ['src/api/calls.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).calls;
}

function describeOperation(name, call, { input, output }) {
  const { method, path, headers = {}, access, kind, isForm, isStream } = call;
  const hasBody = method !== 'GET' && method !== 'DELETE';
  const placeOf = (field) => {
    if (path.includes(`{${field}}`)) return 'path';
    if (field in headers) return 'header';
    return hasBody ? 'body' : 'query';
  };
  const fields = Object.entries(input.properties).map(([field, schema]) => ({
    name: headers[field] ?? field,
    in: placeOf(field),
    required: input.required.includes(field),
    schema,
  }));
  const inBody = fields.filter((field) => field.in === 'body');
  const schema = {
    type: 'object',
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
    requestBody: hasBody
      ? { content: isForm ? { 'multipart/form-data': { schema } } : json(schema) }
      : undefined,
    responses: {
      200: {
        description: 'Done.',
        content: isStream ? { 'text/event-stream': {} } : json(withMeta(output)),
      },
      default: { description: 'Refused or failed.', content: json(withMeta({ type: 'object' })) },
    },
  };
}

const { operations, named } = readWireSchemas();
const paths = {};
for (const [name, call] of Object.entries(await readCalls())) {
  paths[call.path] = {
    ...paths[call.path],
    [call.method.toLowerCase()]: describeOperation(name, call, operations[name]),
  };
}

const { version } = JSON.parse(await readFile('package.json', 'utf8'));
const document = {
  openapi: '3.1.0',
  info: { title: 'Acetate', version },
  paths,
  components: {
    schemas: { Meta: META, ...named },
    securitySchemes: { staff: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
  },
};
await writeFile('dist/openapi.json', `${JSON.stringify(document, null, 2)}\n`);
