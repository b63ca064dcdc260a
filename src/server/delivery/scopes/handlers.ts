import { ApiError } from '../../../api/index.ts';
import { collectMedia, indexAssets } from '../../../model/index.ts';
import { mediaIdsIn } from '../../../model/media/on-page.ts';
import type { Handlers } from '../../http/handler.ts';
import { findAudience } from '../audience.ts';
import { trimScopeData } from '../for-pupils.ts';
import { readMedia } from '../read-media.ts';
import { scopeEndpoints } from './endpoints.ts';

export const scopeHandlers = {
  listScopeEndpoints: async () => ({
    endpoints: scopeEndpoints.map(({ read: _read, ...described }) => described),
  }),

  async readScope({ type, app, preview: _token, ...query }, { db, user }) {
    const endpoint = scopeEndpoints.find((candidate) => candidate.type === type);
    if (!endpoint) {
      const known = scopeEndpoints.map((candidate) => candidate.type).join(', ');
      throw new ApiError(404, `There is no scope endpoint "${type}". There are: ${known}.`);
    }

    const args = Object.fromEntries(
      Object.entries(query).map(([name, value]) => [name, String(value)]),
    );
    const missing = endpoint.arguments.required?.find((name) => args[name] === undefined);
    if (missing) throw new ApiError(400, `The "${type}" scope needs the argument "${missing}".`);
    const audience = await findAudience(db, app, user);
    const data = await endpoint.read(db, audience, args);
    const ids = mediaIdsIn(data);
    const media = collectMedia(ids, indexAssets(await readMedia(db, audience, ids)));
    if (!user) await trimScopeData(db, audience, data, media);
    return { data, media };
  },
} satisfies Partial<Handlers>;
