import * as z from 'zod/mini';
import { isObject, type RefusalReason, type Step, type TreeNode } from '../../model/index.ts';
import { asset, theme } from '../model-schemas.ts';
import { contentWrite, type Operation, staffRead } from '../operation.ts';
import { annotations, componentUri, described, id, json, named } from '../schema.ts';
import { abridged, known } from './abridged.ts';

const value = z.optional(json);
const prune = z.optional(z.int().check(z.minimum(0)));

/** Passes through as it came. The rest of it is checked by `apply`, whose refusal names the step. */
const item = z
  .custom<TreeNode>(isObject, 'expected an object')
  .register(annotations, { $ref: componentUri('TreeNode') })
  .check(z.refine((node) => typeof node.id === 'string', 'expected an id'));

const place = named(
  'Place',
  z.object({
    asset: id,
    slot: z.optional(z.object({ node: id, name: id })),
    before: z.nullable(id),
    prune,
  }),
);

export const edit = named(
  'Edit',
  z.discriminatedUnion('op', [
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
    z.object({ op: z.literal('insert'), at: place, item, tree: z.optional(item) }),
    z.object({ op: z.literal('remove'), at: place, item, tree: z.optional(item) }),
    z.object({ op: z.literal('move'), id, from: place, to: place }),
    z.object({
      op: z.literal('set-theme'),
      theme: id,
      field: z.enum(['name', 'type_id', 'tokens', 'extras']),
      from: json,
      to: json,
    }),
  ]),
);

export const step: z.ZodMiniType<Step> = named(
  'Step',
  z.toZod<Step>()(z.object({ id, label: z.string(), edits: z.array(edit) })),
);

const stored = {
  assets: described(z.array(asset), 'Every asset that the steps name, as it is stored now.'),
  themes: described(z.optional(z.array(theme)), 'Every theme that the steps name, if any.'),
  skipped: described(z.array(id), 'The steps that an earlier request had stored already.'),
};

/** What a refused save carries beside `meta`. */
export interface RefusalDetails extends z.infer<z.ZodMiniObject<typeof stored>> {
  step_id: string;
  reason: RefusalReason | 'forbidden';
}

export const editOperations = {
  /**
   * Stores steps of edits, all or none. The caller needs the permission of each field that they
   * change.
   */
  saveEdits: {
    ...contentWrite,
    path: '/v1/edits',
    alsoAdmits: ['content.publish', 'themes.edit'],
    headers: { prefer: 'Prefer' },
    input: z.object({
      steps: z.array(step),
      only_listed: described(
        z.optional(z.boolean()),
        'Refuses edits of nodes in a section that no page lists.',
      ),
      prefer: described(z.optional(z.string()), '`return=minimal` leaves large trees out.'),
      known,
    }),
    output: z.object({ ...stored, abridged }),
  },
  /** Says which of these steps have been stored. */
  findStoredSteps: {
    ...staffRead,
    method: 'POST',
    path: '/v1/steps/lookup',
    input: z.object({ ids: z.array(id).check(z.maxLength(1000)) }),
    output: z.object({ stored: z.array(id) }),
  },
} as const satisfies Record<string, Operation>;
