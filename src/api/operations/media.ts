import * as z from 'zod/mini';
import { asset } from '../model-schemas.ts';
import { contentWrite, type Operation, staffRead } from '../operation.ts';
import { onePage, pageOf } from '../paging.ts';
import { annotations, described, id } from '../schema.ts';

const file = z
  .custom<File>((value) => typeof value === 'object', 'expected a file')
  .register(annotations, { type: 'string', format: 'binary' });

const upload = { ...contentWrite, isForm: true, takesFile: true } as const;

const uploadReply = z.object({
  asset,
  url: described(
    z.string(),
    'Where the file is served. A picture takes `?w=` and follows `Accept`.',
  ),
});

export const mediaOperations = {
  /** Lists the app's uploads that are not Deleted, newest first. */
  listMedia: {
    ...staffRead,
    path: '/v1/media',
    input: z.object({
      app: z.optional(id),
      text: described(
        z.optional(z.string()),
        'Words that must all be in the title, file name, alt text, credit or licence.',
      ),
      kind: z.optional(z.enum(['picture', 'video', 'audio', 'playable'])),
      only: described(
        z.optional(z.enum(['undescribed', 'unused'])),
        'An undescribed picture lacks alt text, a video captions, and a recording a transcript.',
      ),
      ...onePage,
    }),
    output: pageOf(asset),
  },
  /** Uploads a file. If the app has an item with the same bytes, it answers that one. */
  uploadMedia: {
    ...upload,
    path: '/v1/media',
    input: z.object({ app: z.optional(id), file }),
    output: uploadReply,
  },
  /** Replaces an item's file with another of the same kind. */
  replaceMedia: {
    ...upload,
    method: 'PUT',
    path: '/v1/media/{id}',
    input: z.object({ id, file }),
    output: uploadReply,
  },
  /** Sets a video's captions in one language, from a WebVTT or SRT file. */
  uploadCaptions: {
    ...upload,
    method: 'PUT',
    path: '/v1/media/{id}/captions/{language}',
    input: z.object({ id, language: id, file }),
    output: uploadReply,
  },
} as const satisfies Record<string, Operation>;
