import { expect, test } from 'vitest';
import { takeNote } from '../../state/editing/carrying.ts';
import { treeIfSection } from './section-json.ts';

const tree = { id: 'root', settings: { component: 'Text' } };
const noteOf = (fields) =>
  takeNote(treeIfSection({ id: 's', title: 'Answers', tree, ...fields }, ['ours'])).note;

test.each([
  { status_id: 2 },
  { public_info: { available_from: '2999-01-01' } },
  { public_info: { available_until: '2001-01-01' } },
  { media_group_ids: ['theirs'] },
])('the JSON of a section that %j hides is pasted as hidden', (fields) => {
  expect(noteOf(fields)).toMatchObject({ hidden: { section: 'Answers' }, traits: fields });
});

test('the JSON of a section that pupils get raises no question', () => {
  expect(noteOf({ status_id: 1, media_group_ids: ['ours'] }).hidden).toEqual({});
});
