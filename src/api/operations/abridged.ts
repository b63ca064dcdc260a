// What lets a reply leave out a large tree that its caller nearly has.
import * as z from 'zod/mini';
import { asset } from '../model-schemas.ts';
import { described, named } from '../schema.ts';

export const known = described(
  z.optional(z.record(z.string(), z.int().check(z.minimum(0)))),
  'The version of each section that the caller has, by id. Large ones then come in `abridged`.',
);

const abridgedAsset = named(
  'AbridgedAsset',
  z.object({
    asset: described(asset, 'With null for its tree.'),
    deltas: described(
      z.optional(z.array(z.array(z.union([z.string(), z.tuple([z.int(), z.int()])])))),
      "Each lists the pieces of the next version's tree, as JSON: new text, and spans of the last.",
    ),
    checksum: described(z.int(), "The FNV-1a hash of the tree's JSON."),
  }),
);

export type AbridgedAsset = z.infer<typeof abridgedAsset>;

export const abridged = described(
  z.optional(z.array(abridgedAsset)),
  'Sections that are left out of `assets`, since a short reply was asked for.',
);
