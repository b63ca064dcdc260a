import type { Draft } from '../../../api/operations/drafts.ts';

/** Whether the last thing that happened to a draft is something that this user has to hear of. */
export function newsFor(
  { last_event: { action, user }, creator, authors, reviewers }: Draft,
  userId: string | undefined,
) {
  const isAmong = (...people: { id: string }[]) => people.some(({ id }) => id === userId);
  if (action === 'stopped') return isAmong(user, creator, ...authors, ...reviewers);
  if (isAmong(user)) return false;
  if (action === 'submitted') return isAmong(...reviewers);
  return (action === 'approved' || action === 'changes_requested') && isAmong(creator, ...authors);
}
