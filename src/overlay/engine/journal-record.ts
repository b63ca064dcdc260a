import * as z from 'zod/mini';
import { step } from '../../api/operations/edits.ts';

const recordSchema = z.object({
  /** A step for a shared draft has format 2, so that a release without drafts leaves it alone. */
  format: z.literal([1, 2]),
  draft: z.optional(z.string()),
  user: z.string(),
  app: z.string(),
  tab: z.string(),
  mode: z.enum(['live', 'draft']),
  /** When the step was first written down, in milliseconds. No two of a tab are the same. */
  time: z.number(),
  step,
});

export type JournalRecord = z.infer<typeof recordSchema>;

export function parseRecord(text: string | null): JournalRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
