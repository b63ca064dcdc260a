import { Hono } from 'hono';
import { afterEach, expect } from 'vitest';
import { operations } from '../../api/index.ts';

/**
 * Fails any test in which `app` answers an operation with something other than its schema says: a
 * field that is missing, of another type, or not named there.
 */
export function checkReplies(app) {
  const table = new Hono().router;
  for (const [name, { method, path }] of Object.entries(operations)) {
    table.add(method, path.replace(/\{(\w+)\}/g, ':$1'), name);
  }

  const replies = [];
  const answer = app.fetch;
  app.fetch = async (request, ...rest) => {
    const response = await answer(request, ...rest);
    const [matches] = table.match(request.method, new URL(request.url).pathname);
    const name = matches[0]?.[0];
    if (name && !operations[name].isStream && response.status === 200) {
      replies.push({ name, reply: readJson(response.clone()) });
    }
    return response;
  };

  afterEach(async () => {
    for (const { name, reply } of replies.splice(0)) {
      const { meta: _, ...fields } = await reply;
      const { data, error } = operations[name].output.safeParse(fields);
      expect(error?.issues, `the reply to ${name} breaks its schema`).toBeUndefined();
      expect(fields, `the reply to ${name} has fields that its schema lacks`).toEqual(data);
    }
  });
}

async function readJson({ body, headers }) {
  const encoding = headers.get('Content-Encoding');
  const plain = encoding ? body.pipeThrough(new DecompressionStream(encoding)) : body;
  // Zod leaves this key out of every copy that it makes.
  const withoutProto = (key, value) => (key === '__proto__' ? undefined : value);
  return JSON.parse(await new Response(plain).text(), withoutProto);
}
