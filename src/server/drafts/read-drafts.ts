import { type InferResult, type Selectable, sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { ApiError } from '../../api/index.ts';
import type { Person } from '../../api/operations/access.ts';
import type { Draft, DraftEvent } from '../../api/operations/drafts.ts';
import type { DraftState } from '../../model/drafts/draft-rules.ts';
import type { Db, Tables } from '../db/tables.ts';
import { invalidField } from '../http/refuse-problems.ts';
import { toPerson } from '../team/staff.ts';

const MAX_EVENTS = 200;

export type DraftRow = Selectable<Tables['drafts']>;

/** Selects drafts with their people. Narrow it, then `toDraft`. */
export function selectDrafts(db: Db) {
  return db
    .selectFrom('drafts')
    .selectAll('drafts')
    .select((row) => [
      jsonArrayFrom(
        row
          .selectFrom('draft_people')
          .select(['role', 'user_id', 'user_name'])
          .whereRef('draft_id', '=', 'drafts.id')
          .orderBy('position'),
      ).as('people'),
      jsonObjectFrom(
        row
          .selectFrom('draft_events')
          .selectAll('draft_events')
          .whereRef('draft_id', '=', 'drafts.id')
          .orderBy('draft_events.id', 'desc')
          .limit(1),
      )
        .$notNull()
        .as('last_event'),
      row
        .exists(
          row
            .selectFrom('drafts as rollback')
            .select('rollback.id')
            .whereRef('rollback.rollback_of', '=', 'drafts.id')
            .where('rollback.outcome', '=', 'published'),
        )
        .$castTo<boolean>()
        .as('is_rolled_back'),
    ]);
}

export function toDraft(row: InferResult<ReturnType<typeof selectDrafts>>[number]): Draft {
  const { id, title, revision, rollback_of, publish_at, time_zone, scheduler } = row;
  const peopleAs = (wanted: string) =>
    row.people.flatMap((person) => (person.role === wanted ? toPerson(person) : []));
  return {
    id,
    app: row.product_id,
    title,
    state: stateOf(row),
    revision,
    creator: peopleAs('creator')[0] as Person,
    authors: peopleAs('author'),
    reviewers: peopleAs('reviewer'),
    schedule:
      publish_at && time_zone && scheduler
        ? {
            at: publish_at.toISOString(),
            time_zone,
            user: { id: scheduler.id, full_name: scheduler.full_name },
          }
        : null,
    rollback_of,
    is_rolled_back: row.is_rolled_back,
    last_event: toEvent(row.last_event),
    update_date: row.update_date.toISOString(),
  };
}

function stateOf({ outcome, publish_at, review }: DraftRow): DraftState {
  const states = { none: 'open', requested: 'in_review', approved: 'approved' } as const;
  return outcome ?? (publish_at ? 'scheduled' : states[review]);
}

function toEvent(
  row: Omit<Selectable<Tables['draft_events']>, 'create_date'> & { create_date: Date | string },
): DraftEvent {
  const { id, action, note, create_date } = row;
  return { id, action, note, user: toPerson(row), date: new Date(create_date).toISOString() };
}

const noDraft = (id: string) =>
  new ApiError(404, `There is no draft with the id "${id}".`, { draft_ended: id });

/** A draft as replies give it, or a 404. */
export async function readDraft(db: Db, id: string): Promise<Draft> {
  return toDraft(
    await selectDrafts(db)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => noDraft(id)),
  );
}

export const draftReply = async (db: Db, id: string) => ({ draft: await readDraft(db, id) });

/** The latest first. */
export async function readEvents(db: Db, id: string): Promise<DraftEvent[]> {
  const events = db.selectFrom('draft_events').selectAll().where('draft_id', '=', id);
  return (await events.orderBy('id', 'desc').limit(MAX_EVENTS).execute()).map(toEvent);
}

/** A draft in any state, or a 404. With `lock`, others who would change it wait for this transaction. */
export function findDraft(db: Db, id: string, { lock = false } = {}): Promise<DraftRow> {
  return db
    .selectFrom('drafts')
    .selectAll()
    .where('id', '=', id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => noDraft(id));
}

export async function draftExists(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom('drafts').select('id').where('id', '=', id).execute()).length > 0;
}

/** The draft, unless it has been published or discarded. */
export function requireOpen(draft: DraftRow): DraftRow {
  const { id, title, outcome } = draft;
  if (!outcome) return draft;
  throw new ApiError(409, `The draft "${title}" has been ${outcome}.`, { draft_ended: id });
}

export function requireOfApp({ product_id }: DraftRow, app: string): void {
  if (product_id !== app) throw new ApiError(422, 'That draft belongs to another app.');
}

export function requireRevision({ title, revision }: DraftRow, seen: number): void {
  if (seen === revision) return;
  throw new ApiError(409, `"${title}" has changed since you looked at it. Check it again.`, {
    revision,
  });
}

export function requireFuture(field: string, instant: string): Date {
  const date = new Date(instant);
  if (date.getTime() > Date.now()) return date;
  throw invalidField(field, 'That time is in the past.');
}

export const NOW = sql<Date>`now()`;
