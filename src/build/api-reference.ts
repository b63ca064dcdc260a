// The manual's list of calls, from the operation table. A test keeps its page equal to it.
import type * as z from 'zod/mini';
import { type Operation, operations } from '../api/index.ts';

const INTRODUCTION = `# Every call of the API

This page is generated from [the operation table](../../src/api/operations). To bring it up to date, run
\`npm run test:unit -- docs -u\`. [Backend](backend.md) says how the calls behave, and \`acetate-editor/openapi.json\` has each field's type.

Fields in **bold** are required. They go in the query of a GET, and otherwise in the body. Where several permissions are named, any one will do.
A call that is marked "in a draft" follows the \`Acetate-Draft\` header.

| Operation | Call | Fields | Answer | Access |
|---|---|---|---|---|
`;

const code = (text: string) => `\`${text}\``;

function describe([name, operation]: [string, Operation]): string {
  const { method, path, headers = {}, input, output, access, inDraft } = operation;
  const shape = (input as z.ZodMiniObject).shape as Record<string, z.ZodMiniType>;
  const fields = Object.entries(shape)
    .filter(([field]) => !path.includes(`{${field}}`))
    .map(([field, schema]) => {
      const words = headers[field] ? `header ${code(headers[field])}` : code(field);
      return schema.def.type === 'optional' ? words : `**${words}**`;
    });
  const who = typeof access === 'string' ? access : access.map(code).join(', ');
  const cells = [
    code(name),
    code(`${method} ${path}`),
    fields.join(', '),
    Object.keys(output.shape).map(code).join(', '),
    inDraft ? `${who}; in a draft` : who,
  ];
  return `| ${cells.join(' | ')} |\n`;
}

export function writeApiReference(): string {
  const byPath = Object.entries<Operation>(operations).sort(([, a], [, b]) =>
    a.path.localeCompare(b.path, 'en'),
  );
  return INTRODUCTION + byPath.map(describe).join('');
}
