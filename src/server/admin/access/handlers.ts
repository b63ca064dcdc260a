import { readPaged } from '../../db/read-paged.ts';
import type { Handlers } from '../../http/handler.ts';
import { appColumn, managedBy, toEvent } from './events.ts';
import { grantHandlers } from './grants.ts';
import { requestHandlers } from './requests.ts';

export const accessHandlers = {
  ...requestHandlers,
  ...grantHandlers,
  async listAccessEvents(input, context) {
    const events = context.db
      .selectFrom('access_events')
      .selectAll()
      .select(appColumn)
      .where(await managedBy(context))
      .orderBy('id', 'desc');
    const { results, pagination } = await readPaged(events, input);
    return { results: results.map(toEvent), pagination };
  },
} satisfies Partial<Handlers>;
