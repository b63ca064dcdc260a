// How a request comes to be served as of a draft. One that names a draft never falls through to live.

import { DRAFT_HEADER, isAboutDrafts } from '../../api/drafting.ts';
import {
  ApiError,
  type Operation,
  type OperationName,
  operations,
  type User,
} from '../../api/index.ts';
import type { CommitTarget } from '../content/commit/commit.ts';
import type { Db } from '../db/tables.ts';
import { findAudience } from '../delivery/audience.ts';
import { lockDraft } from './catch-up.ts';
import { requirePreviewLink } from './preview-links.ts';
import { findDraft, requireOfApp, requireOpen } from './read-drafts.ts';
import { draftTarget } from './target.ts';

export interface Visit {
  draftId: string;
  /** Present for a preview link, whose holder is served as a pupil. */
  preview?: { expires_at: string };
  /** The app that the request is about, if any. A read that names none is about the first. */
  app?: { id: string | undefined };
}

interface Request {
  name: OperationName;
  input: { app?: string; preview?: string };
  user: User | undefined;
  /** The value of its `Acetate-Draft` header. */
  draftId: string | undefined;
}

/** The draft in which a request is to be served, if any. */
export async function findVisit(
  db: Db,
  { name, input, user, draftId }: Request,
): Promise<Visit | undefined> {
  const operation: Operation = operations[name];
  const readsApp =
    input.app !== undefined || operation.access === 'public' || name === 'readPageSources';
  const app = readsApp ? { id: input.app } : undefined;

  if (operation.access === 'public' && input.preview !== undefined) {
    const link = await requirePreviewLink(db, input.preview);
    return { draftId: link.draft_id, app, preview: { expires_at: link.expires_at.toISOString() } };
  }
  if (draftId === undefined) return undefined;
  if (!user) throw new ApiError(401, 'Sign in as a member of staff to see a draft.');
  if (operation.inDraft) return { draftId, app };
  if (operation.kind !== 'content' || isAboutDrafts(operation)) return undefined;
  throw new ApiError(
    400,
    `A draft cannot hold this change. Send it without the ${DRAFT_HEADER} header.`,
  );
}

/** The draft's records, within the request's transaction. */
export async function enterDraft(
  trx: Db,
  { draftId, app }: Visit,
  name: OperationName,
): Promise<CommitTarget> {
  const isWrite = operations[name].kind === 'content';
  const draft = isWrite
    ? await lockDraft(trx, draftId)
    : requireOpen(await findDraft(trx, draftId));
  if (app) requireOfApp(draft, (await findAudience(trx, app.id, undefined)).app.id);
  return draftTarget(trx, draft, name);
}
