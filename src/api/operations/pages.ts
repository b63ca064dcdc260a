import * as z from 'zod/mini';
import {
  type Asset,
  type ComposedPage,
  type Json,
  PAGE_PATH,
  type PagePlan,
  SCOPE_PATH,
  type ScopeEndpoint,
} from '../../model/index.ts';
import { id, noInput, type Operation, record, staffRead } from '../operation.ts';

const route = z.object({ path: z.string(), app: z.optional(id), landing: z.optional(id) });

export const pageOperations = {
  readPage: {
    method: 'GET',
    path: PAGE_PATH,
    access: 'public',
    kind: 'read',
    input: route,
    output: z.object({ page: record<ComposedPage>() }),
  },
  readPageSources: {
    ...staffRead,
    path: '/v1/composed_page/sources',
    input: z.extend(route, {
      /** A choice of template that the route's page has not saved, to plan with in place of its own. */
      template_kind: z.optional(z.enum(['auto', 'none', 'explicit', 'template'])),
      template_id: z.optional(id),
    }),
    output: z.object({
      plan: record<PagePlan>(),
      assets: z.array(record<Asset>()),
      /** For the template and for each shared section, how many pages show it. */
      reach: z.record(z.string(), z.number()),
    }),
  },
  listScopeEndpoints: {
    ...staffRead,
    path: '/v1/scope_endpoints',
    input: noInput,
    output: z.object({ endpoints: z.array(record<ScopeEndpoint>()) }),
  },
  readScope: {
    method: 'GET',
    path: SCOPE_PATH,
    access: 'public',
    kind: 'read',
    input: z.looseObject({ type: id, app: z.optional(id) }),
    output: z.object({ data: z.custom<Json>() }),
  },
} as const satisfies Record<string, Operation>;
