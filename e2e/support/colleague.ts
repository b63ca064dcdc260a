import { expect } from './test.ts';

/** Sets one value of a node through the API, as a colleague in another browser would. */
export const setAsColleague = (request, edit) =>
  editAsColleague(request, 'designer', [{ op: 'set', ...edit }]);

/** Saves any edits as one step of that user's. */
export async function editAsColleague(request, user, edits) {
  const signIn = await request.post('/demo/sign-in', { data: { user } });
  const reply = await request.post('/v1/edits', {
    headers: { Authorization: `Bearer ${(await signIn.json()).token}` },
    data: { steps: [{ id: crypto.randomUUID(), label: 'Edit', edits }] },
  });
  await expect(reply).toBeOK();
}

/** Makes a user without permissions one who works in Live, and yet may not edit pages. */
export function letOnlyTheme({ db }, user_id) {
  return db.insertInto('user_permissions').values({ user_id, permission: 'themes.edit' }).execute();
}

/** Leaves the event stream unanswered, so that a page neither hears of colleagues' work nor polls. */
export const deafen = (page) => page.route('**/v1/events', () => {});
