import * as z from 'zod/mini';
import { DRAFT_STATES, MAX_NOTE_LENGTH } from '../../model/drafts/draft-rules.ts';
import { asset, theme } from '../model-schemas.ts';
import { noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { onePage, pagination } from '../paging.ts';
import { described, id, json, named } from '../schema.ts';
import { person } from './access.ts';
import { edit } from './edits.ts';

const instant = z.iso.datetime({
  offset: true,
  error: 'expected an instant such as 2030-01-07T07:00:00Z',
});

const draftEvent = named(
  'DraftEvent',
  z.object({
    id: z.number(),
    action: described(
      z.enum([
        'created',
        'submitted',
        'approved',
        'changes_requested',
        'approval_undone',
        'scheduled',
        'unscheduled',
        'stopped',
        'published',
        'discarded',
      ]),
      'A schedule is `stopped` when it could not publish, or when the draft was changed. The note says why.',
    ),
    user: person,
    note: z.string(),
    date: instant,
  }),
);

export const draft = named(
  'Draft',
  z.object({
    id: z.string(),
    app: z.string(),
    title: z.string(),
    state: z.enum(DRAFT_STATES),
    revision: described(z.number(), "Counts the draft's own changes. Live work does not raise it."),
    creator: person,
    authors: described(z.array(person), 'Everyone who has written in it.'),
    reviewers: z.array(person),
    schedule: z.nullable(z.object({ at: instant, time_zone: z.string(), user: person })),
    rollback_of: described(z.nullable(z.string()), 'The published draft that it takes back.'),
    is_rolled_back: described(z.boolean(), 'Whether a rollback of it has been published.'),
    last_event: draftEvent,
    update_date: instant,
  }),
);

const subject = named(
  'DraftSubject',
  z.object({ kind: z.enum(['asset', 'theme']), id: z.string(), title: z.string() }),
);

const draftChange = named(
  'DraftChange',
  z.object({
    id: z.string(),
    subject: described(subject, 'The page, piece of content or theme that it belongs to.'),
    edits: z.array(edit),
    created: described(
      z.array(z.string()),
      'Where the subject is new: its id and those of its new sections. There are then no edits.',
    ),
  }),
);

const choice = z.enum(['mine', 'theirs', 'both']);

const draftConflict = named(
  'DraftConflict',
  z.object({
    id: z.string(),
    kind: described(
      z.enum(['values', 'removed_live', 'removed_in_draft']),
      'Both changed the same value, or one side removed a section that the other wrote in.',
    ),
    subject,
    record: described(subject, 'The section, or else the subject itself.'),
    path: described(
      z.array(z.union([z.string(), z.number()])),
      'A field, then the keys inside it.',
    ),
    base: z.optional(json),
    mine: described(z.optional(json), "The draft's value. Absent where it has none."),
    theirs: described(z.optional(json), 'The live value. Absent where it has none.'),
    choices: z.array(choice),
  }),
);

const previewLink = named(
  'PreviewLink',
  z.object({ id: z.string(), expires_at: instant, user: person, create_date: instant }),
);

export type Draft = z.infer<typeof draft>;
export type DraftEvent = z.infer<typeof draftEvent>;
export type DraftSubject = z.infer<typeof subject>;
export type DraftChange = z.infer<typeof draftChange>;
export type DraftConflict = z.infer<typeof draftConflict>;

const draftReply = z.object({ draft });
const wholeDraft = z.object({
  draft,
  changes: z.array(draftChange),
  conflicts: z.array(draftConflict),
  events: described(z.array(draftEvent), 'The latest first.'),
  preview_links: described(z.array(previewLink), 'The links that still work.'),
});
const records = z.object({ assets: z.array(asset), themes: z.array(theme) });

const revision = described(z.int(), 'The revision that the caller has seen.');
const note = z.string().check(z.maxLength(MAX_NOTE_LENGTH));

/** Any of these lets someone write in a draft, each as far as it would live. */
export const DRAFT_WRITERS = ['content.edit', 'content.publish', 'themes.edit'] as const;

const draftWrite = { ...staffWrite, access: DRAFT_WRITERS } as const;
const draftContentWrite = { ...draftWrite, kind: 'content' } as const;

export const draftOperations = {
  /** Lists the drafts that are open, or those that were published. The last changed come first. */
  listDrafts: {
    ...staffRead,
    path: '/v1/drafts',
    input: z.object({
      app: z.optional(id),
      state: z.optional(z.enum(['published'])),
      touching: described(z.optional(id), 'Only those that change this page, or a section of it.'),
      ...onePage,
    }),
    output: z.object({ drafts: z.array(draft), pagination, requires_review: z.boolean() }),
  },
  /** Starts an empty draft. */
  createDraft: {
    ...draftWrite,
    path: '/v1/drafts',
    headers: { request_key: 'Idempotency-Key' },
    input: z.object({ app: z.optional(id), title: z.string(), request_key: z.optional(id) }),
    output: wholeDraft,
  },
  /** Reads a draft with its changes, conflicts, activity and preview links. */
  readDraft: { ...staffRead, path: '/v1/drafts/{id}', input: z.object({ id }), output: wholeDraft },
  /**
   * Reads assets and themes as they are without the draft and with it. A new one has no `before`.
   */
  readDraftRecords: {
    ...staffRead,
    method: 'POST',
    path: '/v1/drafts/{id}/records',
    input: z.object({ id, ids: z.array(id).check(z.maxLength(1000)) }),
    output: z.object({ before: records, after: records }),
  },
  /** Renames a draft. */
  renameDraft: {
    ...draftWrite,
    method: 'PUT',
    path: '/v1/drafts/{id}',
    input: z.object({ id, title: z.string() }),
    output: draftReply,
  },
  /** Discards a draft. A caller who neither started it nor wrote in it needs `content.publish`. */
  discardDraft: {
    ...draftWrite,
    method: 'DELETE',
    path: '/v1/drafts/{id}',
    input: z.object({ id }),
    output: draftReply,
  },
  /** Discards one change or, with `to`, moves it into that draft. */
  takeOutChange: {
    ...draftContentWrite,
    path: '/v1/drafts/{id}/take_out',
    input: z.object({ id, revision, change: z.string(), to: z.optional(id) }),
    output: draftReply,
  },
  /** Settles a conflict with the draft's value (`mine`), the live one (`theirs`) or both. */
  resolveConflict: {
    ...draftContentWrite,
    path: '/v1/drafts/{id}/resolve',
    input: z.object({ id, conflict: id, choice }),
    output: draftReply,
  },
  /** Lists the colleagues who can be named, for example as reviewers. */
  listStaff: {
    ...staffRead,
    path: '/v1/staff',
    input: z.object({ text: z.optional(z.string()), ...onePage }),
    output: z.object({ results: z.array(person), pagination }),
  },
  /** Submits a draft for review. */
  submitDraft: {
    ...draftWrite,
    path: '/v1/drafts/{id}/submit',
    input: z.object({
      id,
      revision,
      reviewers: described(
        z.optional(z.array(id).check(z.maxLength(50))),
        'User ids. Without them, the earlier reviewers stay.',
      ),
      note: z.optional(note),
    }),
    output: draftReply,
  },
  /** Approves a draft. The caller must be one of its reviewers, or have `content.publish`. */
  approveDraft: {
    ...staffWrite,
    path: '/v1/drafts/{id}/approve',
    input: z.object({ id, revision, note: z.optional(note) }),
    output: draftReply,
  },
  /**
   * Asks for changes. The caller must be one of the draft's reviewers, or have `content.publish`.
   */
  requestChanges: {
    ...staffWrite,
    path: '/v1/drafts/{id}/request_changes',
    input: z.object({ id, revision, note }),
    output: draftReply,
  },
  /** Publishes all of a draft or none of it. It is safe to send again after a lost reply. */
  publishDraft: {
    ...draftContentWrite,
    path: '/v1/drafts/{id}/publish',
    input: z.object({ id, revision }),
    output: draftReply,
  },
  /** Has a draft published in the caller's name at `at`, which is an ISO 8601 instant. */
  scheduleDraft: {
    ...draftContentWrite,
    path: '/v1/drafts/{id}/schedule',
    input: z.object({
      id,
      revision,
      at: instant,
      time_zone: described(id, 'The zone in which the time was chosen, such as America/Chicago.'),
    }),
    output: draftReply,
  },
  /** Cancels a draft's schedule. */
  unscheduleDraft: {
    ...draftWrite,
    method: 'DELETE',
    path: '/v1/drafts/{id}/schedule',
    input: z.object({ id }),
    output: draftReply,
  },
  /**
   * Makes a new draft that takes a published one back. Pupils see no change until it is published.
   */
  rollBackDraft: {
    ...draftWrite,
    path: '/v1/drafts/{id}/rollback',
    input: z.object({ id }),
    output: wholeDraft,
  },
  /** Makes a preview link. Only a hash of its token is stored, so the token is given only here. */
  createPreviewLink: {
    ...draftWrite,
    path: '/v1/drafts/{id}/preview_links',
    input: z.object({ id, expires_at: instant }),
    output: z.object({ token: z.string(), preview_link: previewLink }),
  },
  /** Stops a preview link from working. */
  revokePreviewLink: {
    ...draftWrite,
    method: 'DELETE',
    path: '/v1/drafts/{id}/preview_links/{link}',
    input: z.object({ id, link: id }),
    output: noReply,
  },
} as const satisfies Record<string, Operation>;
