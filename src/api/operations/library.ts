import * as z from 'zod/mini';
import type { NodeSketch } from '../../model/index.ts';
import {
  contentWrite,
  id,
  noReply,
  type Operation,
  type Pagination,
  pageNumber,
  record,
  staffRead,
  staffWrite,
} from '../operation.ts';

/** An entry of the library. One with the tag `preset` is a preset. */
export interface Subtree {
  id: string;
  title: string;
  description: string;
  tags: string[];
  /** Blank for an entry that belongs to no one app. */
  product_id: string;
  root_component: string;
  tree: NodeSketch;
  /** The creator's name. */
  created_by: string;
  created_id: string;
  create_date: string;
  updated_id: string;
  updated_date: string;
  downloads: number;
}

const text = z.optional(z.string());

/** `tags` are joined by commas, and `tree` is JSON. */
const form = {
  title: z.string(),
  description: z.string(),
  product_id: text,
  tags: z.string(),
  root_component: z.string(),
  treehash: z.string(),
  tree: z.string(),
};

/** The overlay reads nothing from the answer to a write, so a host's own backend may leave it out. */
const writeReply = z.object({ subtree: z.optional(record<Subtree>()) });

export const libraryOperations = {
  /** Answers 404 when nothing is found. Presets are found only with the tag `preset`. */
  searchSubtrees: {
    ...staffRead,
    path: '/v1/subtrees/',
    input: z.object({
      text,
      tags: text,
      product_id: text,
      root_component: text,
      per_page: z.optional(pageNumber),
      page: z.optional(pageNumber),
    }),
    output: z.object({
      results: z.array(record<Subtree>()),
      pagination: record<Pagination>(),
      /** More entries match than were ranked and counted. */
      has_more: z.optional(z.boolean()),
    }),
  },
  readSubtree: {
    ...staffRead,
    path: '/v1/subtrees/{id}',
    input: z.object({ id }),
    output: z.object({ subtree: record<Subtree>() }),
  },
  createSubtree: {
    ...contentWrite,
    path: '/v1/subtrees/',
    isForm: true,
    input: z.object(form),
    output: writeReply,
  },
  /** For the entry's creator alone. */
  updateSubtree: {
    ...contentWrite,
    method: 'PATCH',
    path: '/v1/subtrees/{id}',
    isForm: true,
    input: z.object({ id, ...form }),
    output: writeReply,
  },
  logSubtreeDownload: {
    ...staffWrite,
    path: '/v1/subtrees/log-download/{id}',
    withCredentials: true,
    input: z.object({ id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
