// The manual's list of calls, from the operation table. A test keeps its page equal to it.
import { readFileSync } from 'node:fs';
import type * as z from 'zod/mini';
import { type Operation, operations } from '../api/index.ts';
import { describeApi } from './openapi.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The page's sections, each with its files in `src/api/operations`. */
const SECTIONS = {
  'Reading pages': ['pages'],
  'Saving and presence': ['edits', 'team'],
  Assets: ['assets', 'asset-records'],
  'The sitemap and the curriculum': ['sitemap', 'curriculum'],
  'Versions and history': ['versions', 'history'],
  Drafts: ['drafts'],
  'Comments and Home': ['comments', 'home'],
  'Finding and checking': ['search'],
  Uploads: ['media'],
  Themes: ['themes'],
  'The library': ['library'],
  'Users, access and help': ['users', 'access', 'help'],
  'Bundles, media groups and apps': ['products'],
};

const INTRODUCTION = `# Every call of the API

This page is for anyone who calls Acetate's server, or writes [a backend of their own](own-backend.md).
[How the API behaves](backend.md) covers what the calls share, such as errors, and [Limits](limits.md#lists) gives the length of each list.

\`\`\`sh
curl -H "Authorization: Bearer $TOKEN" 'http://127.0.0.1:4400/v1/assets/search?text=fractions'
\`\`\`

- Input fields in **bold** are required. They go in the query of a GET or a DELETE, and otherwise in a JSON body.
- In most calls, \`app\` is an app's id and defaults to the first app, and \`page\` chooses one part of a long list, and counts from 1.
- Unless a call is open to anyone, it needs [a staff token](../deployment.md#identity).
- A call that "follows the draft" is served, for staff, in the draft that the [\`Acetate-Draft\` header](backend.md#drafts) names.
- A name with a capital, such as Asset, is one of the [records](#records), and Asset[] is a list of them. \`acetate-editor/openapi.json\` has the type of every field.

The page is generated from [the operation table](../../src/api/operations) by \`npm run test:unit -- docs -u\`.`;

const code = (text: string) => `\`${text}\``;
const anyOf = (choices: readonly unknown[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices.map(String).map(code));
const linkTo = (title: string) =>
  `[${title}](#${title.toLowerCase().replaceAll(',', '').replaceAll(' ', '-')})`;

/**
 * Each operation's summary, which is the comment above its entry. As a string in the table, it
 * would be in the overlay's bundle.
 */
function readSummaries(file: string): [name: string, summary: string][] {
  const source = readFileSync(`src/api/operations/${file}.ts`, 'utf8');
  return [...source.matchAll(/^ {2}\/\*\*((?:(?!\*\/).)+)\*\/\n {2}(\w+): /gms)]
    .map(([, comment = '', name = '']): [string, string] => [
      name,
      comment.replace(/\s*\n\s*\*?\s*/g, ' ').trim(),
    ])
    .filter(([name]) => name in operations);
}

const fieldsOf = ({ properties = {} }: JsonSchema) =>
  Object.entries(properties as Record<string, JsonSchema>).filter(([name]) => name !== 'meta');

/** What a field's name leaves open: its record, its choices or its own fields. */
function shapeOf(schema: JsonSchema): string {
  const record = schema.$ref?.split('/').at(-1);
  if (record) return record.startsWith('Json') ? 'JSON' : record;
  if (schema.enum) return anyOf(schema.enum);
  if (schema.type === 'array') {
    const item = shapeOf((schema.items ?? {}) as JsonSchema);
    return item && (/^\w+$/.test(item) ? `${item}[]` : `a list of ${item}`);
  }
  const fields = fieldsOf(schema).map(([name]) => name);
  return fields.length > 0 ? code(`{ ${fields.join(', ')} }`) : '';
}

interface Field {
  label: string;
  schema: JsonSchema;
}

function listFields(title: string, fields: Field[]): string[] {
  if (fields.length === 0) return [];
  const names = fields.map(({ label, schema }) => {
    // A flag's choices are only the ways to spell it in a query.
    const shape = schema.enum?.includes(true) ? '' : shapeOf(schema);
    return shape && shape !== 'Pagination' ? `${label} (${shape})` : label;
  });
  const notes = fields.flatMap(({ label, schema: { description } }) =>
    description ? `  - ${label.replaceAll('**', '')}: ${description}` : [],
  );
  return [`- ${title}: ${names.join(', ')}`, ...notes];
}

function whoMayCall({ access, alsoAdmits = [] }: Operation): string {
  if (access === 'public') return 'is open to anyone';
  if (access === 'staff') return 'is for all staff';
  const forPart = alsoAdmits.length > 0 ? ` (for some changes, ${anyOf(alsoAdmits)})` : '';
  return `needs ${anyOf(access)}${forPart}`;
}

/** As much of an operation's entry in the OpenAPI document as is read here. */
interface Described {
  parameters: { name: string; in: string; required: boolean; schema: JsonSchema }[];
  requestBody?: { content: Record<string, { schema: JsonSchema }> };
  responses: { 200: { content: Record<string, { schema?: JsonSchema }> } };
}

function describeCall(name: string, summary: string, paths: Record<string, object>): string {
  const operation: Operation = operations[name as keyof typeof operations];
  const { method, path, inDraft, isForm } = operation;
  const described = (paths[path] as Record<string, Described>)[method.toLowerCase()] as Described;
  const body = Object.values(described.requestBody?.content ?? {})[0]?.schema ?? {};
  const reply = Object.values(described.responses[200].content)[0]?.schema ?? {};
  const mark = (label: string, isRequired = false) => (isRequired ? `**${label}**` : label);

  const input = [
    ...fieldsOf(body).map(([field, schema]) => ({
      label: mark(code(field), body.required?.includes(field)),
      schema,
    })),
    // What goes in the path is there to see, unless it has choices.
    ...described.parameters
      .filter((field) => field.in !== 'path' || field.schema.enum)
      .map((field) => ({
        label: mark(`${code(field.name)}${field.in === 'header' ? ' header' : ''}`, field.required),
        schema: field.schema,
      })),
  ];
  const fields = [
    ...listFields(isForm ? 'Input, as a multipart form' : 'Input', input),
    ...listFields(
      'Reply',
      fieldsOf(reply).map(([field, schema]) => ({ label: code(field), schema })),
    ),
  ];
  const call = `${code(`${method} ${path}`)} ${whoMayCall(operation)}${inDraft ? ', and follows the draft' : ''}.`;
  return [`### ${name}`, `${summary}\n${call}`, fields.join('\n')].filter(Boolean).join('\n\n');
}

function listRecords(schemas: Record<string, JsonSchema>, text: string): string {
  const rows = Object.entries(schemas).flatMap(([name, schema]) => {
    const fields = fieldsOf(schema).map(([field]) => code(field));
    const isNamed = name === 'Pagination' || new RegExp(`\\(${name}[[)]`).test(text);
    return isNamed && fields.length > 0 ? `| ${name} | ${fields.join(', ')} |` : [];
  });
  return ['## Records\n', '| Record | Fields |', '|---|---|', ...rows].join('\n');
}

export function writeApiReference(): string {
  const { paths, components } = describeApi('');
  const missing = new Set(Object.keys(operations));
  const calls = Object.entries(SECTIONS)
    .flatMap(([title, files]) => [
      `## ${title}`,
      ...files.flatMap(readSummaries).map(([name, summary]) => {
        missing.delete(name);
        return describeCall(name, summary, paths);
      }),
    ])
    .join('\n\n');
  if (missing.size > 0)
    throw new Error(
      `Write a comment above ${[...missing].join(', ')} in the operation table, and see that SECTIONS has its file.`,
    );

  const contents = Object.keys(SECTIONS).map(linkTo).join(' · ');
  return `${[INTRODUCTION, contents, calls, listRecords(components.schemas, calls)].join('\n\n')}\n`;
}
