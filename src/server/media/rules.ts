// What `commit` holds an item's details to, by whichever route they change.
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { checkRecord } from '../../model/content/record-rules.ts';
import {
  isEqual,
  isMediaId,
  type Json,
  type MediaFile,
  mediaDetailsOf,
  mediaKindOf,
  own,
} from '../../model/index.ts';
import { isMediaFile, MEDIA_KINDS } from '../../model/media/media.ts';
import { KIND_NAMES, MEDIA_RULES } from '../../model/media/media-rules.ts';
import type { AssetChange } from '../content/commit/changes.ts';
import { type Checker, checkLanguage, refuseFault } from '../content/commit/rules.ts';
import type { Db } from '../db/tables.ts';
import { refuseProblems } from '../http/refuse-problems.ts';
import { findFile, toMediaFile } from './files.ts';

const file = z.custom<MediaFile>(
  (value) => isMediaFile(value as Json),
  'expected an uploaded file',
);
const text = z.optional(z.string());
const percent = z.number().check(z.minimum(0), z.maximum(100));
const shape = z.object({
  file,
  alt: text,
  decorative: z.optional(z.boolean()),
  credit: text,
  licence: text,
  focus: z.optional(z.strictObject({ x: percent, y: percent })),
  poster: z.optional(z.custom<string>(isMediaId, 'expected an uploaded picture')),
  captions: z.optional(z.record(z.string(), file)),
  transcript: text,
});

/** Undefined for captions. */
export const kindOfFile = ({ type }: MediaFile) => own(MEDIA_KINDS, type.replace(/\/.*/, ''));

export async function checkMedia({ before, after }: AssetChange, { db }: Checker) {
  // A new item has no file before, and is of its first file's kind.
  const kind = mediaKindOf(mediaDetailsOf(before) ? before : after);
  if (!kind) return;
  const parsed = shape.safeParse(after.extended_data.media, { error: en().localeError });
  const [issue] = parsed.error?.issues ?? [];
  refuseFault(issue && `${['media', ...issue.path].join('.')}: ${issue.message}`);
  if (!parsed.data) return;
  const { file, captions = {} } = parsed.data;
  const had = mediaDetailsOf(before);
  refuseProblems(checkRecord(MEDIA_RULES, parsed.data));

  if (!isEqual(had?.file, file)) {
    await requireStored(db, file);
    const other = kindOfFile(file);
    if (other !== kind) {
      const what = other ? KIND_NAMES[other] : 'captions';
      refuseFault(`"${after.title}" is ${KIND_NAMES[kind]}, and ${what} cannot replace it.`);
    }
  }
  for (const [language, track] of Object.entries(captions)) {
    if (isEqual(own(had?.captions, language), track)) continue;
    if (kind !== 'video') refuseFault(`"${after.title}" is no video, and takes no captions.`);
    if (track.type !== 'text/vtt') refuseFault('Captions are a WebVTT or an SRT file.');
    await checkLanguage(db, language);
    await requireStored(db, track);
  }
}

/** Only an upload brings a file, so nobody can give an item an address or a size of their own making. */
async function requireStored(db: Db, { name, ...facts }: MediaFile) {
  const row = await findFile(db, facts.url);
  if (!row || !isEqual(toMediaFile(row), facts))
    refuseFault(`The file "${name ?? facts.url}" is not stored here. Upload it again.`);
}
