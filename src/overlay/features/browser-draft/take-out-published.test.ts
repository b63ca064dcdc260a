import { expect, test } from 'vitest';
import { backend, EDITS, openTab, stored } from '../../engine/testing/open-tab.ts';
import { takeOutPublished } from './take-out-published.ts';

async function publishThrough(fault) {
  const tab = await openTab();
  tab.editor.setMode('draft');
  tab.type('Sent');
  backend[fault](EDITS);
  expect(await tab.editor.publish()).toBe(false);
  tab.type('Typed since', 'body');
  return {
    ...tab,
    takeOut: () => takeOutPublished(tab.editor, tab.client, tab.editor.state.pending),
  };
}

test('what a publish stored without saying so leaves the draft, and later work stays', async () => {
  const { editor, takeOut, shown } = await publishThrough('loseReply');
  expect(await takeOut()).toBe(true);
  expect([editor.state.pending.length, shown(), shown('body')]).toEqual([1, 'Sent', 'Typed since']);
  expect([await editor.publish(), await stored('body')]).toEqual([true, 'Typed since']);
});

test('a publish that never arrived leaves the draft and its undo whole', async () => {
  const { editor, takeOut } = await publishThrough('loseRequest');
  expect(await takeOut()).toBe(false);
  expect([editor.state.pending.length, editor.state.undo]).toEqual([2, 'Edit Card']);
});

test.each(['/v1/steps/lookup', '/v1/assets/lookup'])('without %s it cannot tell', async (path) => {
  const { editor, takeOut } = await publishThrough('loseReply');
  backend.fail(path);
  await expect(takeOut()).rejects.toThrow('The database is resting.');
  expect(editor.state.pending).toHaveLength(2);
});
