import * as z from 'zod/mini';
import type { Asset, Json, RefusalReason, TreeNode } from '../../model/index.ts';
import { contentWrite, id, type Operation, record, staffRead } from '../operation.ts';

const value = z.optional(z.custom<Json>());
const prune = z.optional(z.int().check(z.minimum(0)));
const item = record<TreeNode>().check(
  z.refine((node) => typeof node.id === 'string', 'expected an id'),
);

const place = z.object({
  asset: id,
  slot: z.optional(z.object({ node: id, name: id })),
  before: z.nullable(id),
  prune,
});

const edit = z.discriminatedUnion('op', [
  z.object({
    op: z.literal('create'),
    section: z.object({
      id,
      product_id: id,
      title: z.string().check(z.minLength(1), z.maxLength(1000)),
      tree: z.nullable(item),
    }),
  }),
  z.object({
    op: z.literal('set'),
    asset: id,
    node: z.optional(id),
    path: z.readonly(z.array(z.string()).check(z.minLength(1), z.maxLength(64))),
    from: value,
    to: value,
    prune,
  }),
  z.object({ op: z.literal('insert'), at: place, item }),
  z.object({ op: z.literal('remove'), at: place, item }),
  z.object({ op: z.literal('move'), id, from: place, to: place }),
]);

export const step = z.object({ id, label: z.string(), edits: z.array(edit) });

const stored = {
  /** Every asset that the steps name, as it is stored now. */
  assets: z.array(record<Asset>()),
  /** The steps that an earlier request had stored already. */
  skipped: z.array(id),
};

/** What a refused save carries beside `meta`. */
export interface RefusalDetails extends z.infer<z.ZodMiniObject<typeof stored>> {
  step_id: string;
  reason: RefusalReason;
}

export const editOperations = {
  saveEdits: {
    ...contentWrite,
    path: '/v1/edits',
    input: z.object({ steps: z.array(step) }),
    output: z.object(stored),
  },
  /** Those of the steps' ids that have been stored. */
  findStoredSteps: {
    ...staffRead,
    method: 'POST',
    path: '/v1/steps/lookup',
    input: z.object({ ids: z.array(id).check(z.maxLength(1000)) }),
    output: z.object({ stored: z.array(id) }),
  },
} as const satisfies Record<string, Operation>;
