import type { Asset, JsonObject } from 'acetate-editor/model';
import { HttpResponse, http } from 'msw';

/**
 * msw handlers for somebody else's backend: its own paths and token header, whole documents only,
 * and none of the calls that the bundled server adds.
 */
export function createDocumentBackend(assets: readonly Asset[], token: string) {
  const documents = new Map<string, JsonObject & { version: number }>(
    assets.map(({ id, title, tree, section_ids, type }) => [
      id,
      {
        id,
        title,
        version: 1,
        owner: 'the backend',
        ...(type.name === 'section' ? { tree } : { section_ids }),
      },
    ]),
  );
  const answer = (status: number) => new HttpResponse(null, { status });

  const handlers = [
    http.all(/\/cms\//, ({ request }) =>
      request.headers.get('X-Staff-Token') === token ? undefined : answer(401),
    ),
    http.get('*/cms/me', () =>
      HttpResponse.json({ user: { id: 'u1', username: 'staff', full_name: 'Staff' } }),
    ),
    http.get('*/cms/me/rights', () => HttpResponse.json({ permissions: { write: {} } })),
    http.get('*/cms/documents/:id', ({ params }) => {
      const document = documents.get(String(params.id));
      return document ? HttpResponse.json(document) : answer(404);
    }),
    http.put<{ id: string }, JsonObject>('*/cms/documents/:id', async ({ params, request }) => {
      const sent = await request.json();
      const version = documents.get(params.id)?.version;
      const isCurrent = version
        ? request.headers.get('If-Match') === `"${version}"`
        : request.headers.get('If-None-Match') === '*';
      if (!isCurrent) return answer(412);
      const saved = { ...sent, version: (version ?? 0) + 1 };
      documents.set(params.id, saved);
      return HttpResponse.json(saved);
    }),
  ];
  return { handlers, documents };
}
