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
  /** The app's items that are not Deleted, newest first. */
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
  /** Answers the item that the app has already, if the bytes are the same. */
  uploadMedia: {
    ...upload,
    path: '/v1/media',
    input: z.object({ app: z.optional(id), file }),
    output: uploadReply,
  },
  replaceMedia: {
    ...upload,
    method: 'PUT',
    path: '/v1/media/{id}',
    input: z.object({ id, file }),
    output: uploadReply,
  },
  /** Takes WebVTT or SRT, in place of the captions that the item has in that language. */
  uploadCaptions: {
    ...upload,
    method: 'PUT',
    path: '/v1/media/{id}/captions/{language}',
    input: z.object({ id, language: id, file }),
    output: uploadReply,
  },
} as const satisfies Record<string, Operation>;
