import { afterEach, describe, expect, test, vi } from 'vitest';
import { addNodes, removeItem, setValue } from '../../model/index.ts';
import { backend, CARD, CARDS, EDITS, openTab, sent, server, stored } from './testing/open-tab.ts';

afterEach(() => vi.useRealTimers());

describe('saving', () => {
  test('a burst of typing shows at once, and goes as one step 800 ms after its last key', async () => {
    const { editor, type, shown } = await openTab();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    type('a');
    await vi.advanceTimersByTimeAsync(799);
    type('ab');
    await vi.advanceTimersByTimeAsync(799);
    expect([shown(), editor.state.pending.length, await sent()]).toEqual(['ab', 1, []]);

    await vi.advanceTimersByTimeAsync(1);
    vi.useRealTimers();
    await expect.poll(() => editor.state.pending, { timeout: 20_000 }).toEqual([]);
    expect([await sent(), await stored()]).toEqual([[['ab']], 'ab']);
  });

  test('a server that asks for quiet gets no save until then, however much is typed', async () => {
    const { editor, type, save } = await openTab();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    backend.beBusy(EDITS, 30);
    await save('a');
    type('ab');
    await vi.advanceTimersByTimeAsync(29_000);
    expect(await sent()).toHaveLength(1);

    await vi.advanceTimersByTimeAsync(1000);
    vi.useRealTimers();
    await expect.poll(() => editor.state.pending, { timeout: 20_000 }).toEqual([]);
    expect(await stored()).toBe('ab');
  });

  test('the page keeps its identity while a step is on its way', async () => {
    const { editor, type } = await openTab();
    type('Sent');
    const { page } = editor.state;
    const sending = editor.flushOnLeave();
    expect(editor.state.page).toBe(page);
    await sending;
    expect(await stored()).toBe('Sent');
  });

  test('typing never joins a step that was a gesture of its own', async () => {
    const { editor, type, shown } = await openTab();
    editor.commit('Use example', [
      setValue(editor.state.assets, CARD, ['text', 'title'], 'Example'),
    ]);
    type('Example!');
    editor.undo();
    expect(shown()).toBe('Example');
    await editor.flush();
  });

  test('typing back to the old text leaves nothing to save or undo', async () => {
    const { editor, type } = await openTab();
    type('Warm upp');
    type('Warm up');
    expect([editor.state.pending, editor.state.undo]).toEqual([[], undefined]);
  });

  test('one request is in flight, and a step that was sent never grows', async () => {
    const { editor, save, shown } = await openTab();
    const slow = backend.holdReply(EDITS);
    save('a');
    await slow.reached;
    const done = save('ab');
    expect([shown(), editor.state.pending.length, await sent()]).toEqual(['ab', 2, [['a']]]);

    slow.release();
    await done;
    expect([shown(), await stored(), await sent()]).toEqual(['ab', 'ab', [['a'], ['ab']]]);
  });

  test.each(['holdReply', 'holdRequest'])(
    'leaving sends past a slow save (%s), whose late reply changes nothing',
    async (hold) => {
      const { editor, type, save, shown } = await openTab();
      const slow = backend[hold](EDITS);
      const first = save('a');
      await slow.reached;
      type('ab');
      await editor.flushOnLeave();
      slow.release();
      await first;
      expect([shown(), await stored(), editor.state.pending]).toEqual(['ab', 'ab', []]);
    },
  );

  test('a read from before the save never replaces it', async () => {
    const { read, show, save, shown } = await openTab();
    const earlier = await read();
    await save('Newer');
    show(earlier);
    expect(shown()).toBe('Newer');
  });

  test.each([
    ['fail', 'The database is resting.'],
    ['loseRequest', 'The server could not be reached.'],
    ['loseReply', 'The server could not be reached.'],
  ])('after "%s" the text stays, and a retry stores it once', async (fault, failure) => {
    const { editor, save, shown } = await openTab();
    backend[fault](EDITS);
    expect([await save('Mine'), editor.state.failure, shown()]).toEqual([false, failure, 'Mine']);
    expect([await editor.flush(), editor.state.failure, await stored()]).toEqual([
      true,
      undefined,
      'Mine',
    ]);
    expect((await server.stored(CARD.asset)).version).toBe(2);
  });

  test('an edit to one page is saved from the next', async () => {
    const { editor, type, go } = await openTab();
    type('Mine');
    await go('/lesson/moon');
    await editor.flush();
    expect([await stored(), (await server.stored('moon-explain')).version]).toEqual(['Mine', 1]);
  });
});

describe('two editors', () => {
  async function collide() {
    const [me, colleague] = [await openTab(), await openTab('designer')];
    await colleague.save('Theirs');
    await me.save('Mine');
    return me;
  }

  test('both keep their edits to different keys of one node', async () => {
    const [me, colleague] = [await openTab(), await openTab('designer')];
    await Promise.all([me.save('Mine'), colleague.save('Theirs', 'body')]);
    expect([await stored(), await stored('body')]).toEqual(['Mine', 'Theirs']);
  });

  test('are not asked when they made the same correction', async () => {
    const [me, colleague] = [await openTab(), await openTab('designer')];
    await colleague.save('Same');
    expect([await me.save('Same'), me.editor.state.conflict]).toEqual([true, undefined]);
  });

  test('keeping mine stores it, and undo then gives theirs back', async () => {
    const { editor, shown } = await collide();
    expect([editor.state.conflict.reason, shown(), await stored()]).toEqual([
      'changed',
      'Mine',
      'Theirs',
    ]);
    editor.resolveConflict('mine');
    await editor.flush();
    expect(await stored()).toBe('Mine');
    editor.undo();
    await editor.flush();
    expect(await stored()).toBe('Theirs');
  });

  test('taking theirs drops what was typed into that field, and keeps the rest', async () => {
    const { editor, type, shown } = await collide();
    type('Mine, typed on');
    type('Other work', 'body');
    editor.resolveConflict('theirs');
    await editor.flush();
    expect([shown(), await stored(), await stored('body')]).toEqual([
      'Theirs',
      'Theirs',
      'Other work',
    ]);
  });

  test('deciding later keeps the step, and asks again', async () => {
    const { editor, shown } = await collide();
    editor.resolveConflict('later');
    expect([editor.state.conflict, shown(), Boolean(editor.state.failure)]).toEqual([
      undefined,
      'Mine',
      true,
    ]);
    await editor.flush();
    expect(editor.state.conflict.reason).toBe('changed');
  });

  test('mine cannot be kept on a node that is gone', async () => {
    const [me, { editor: colleague }] = [await openTab(), await openTab('designer')];
    colleague.commit('Remove', [removeItem(colleague.state.assets, CARDS, CARD.node)]);
    await colleague.flush();
    await me.save('Mine');
    expect(me.editor.state.conflict).toMatchObject({
      reason: 'gone',
      answers: { mine: undefined },
    });
  });

  test.each([false, true])(
    'an undo that a colleague has overtaken is dropped with a notice (seen: %s)',
    async (seen) => {
      const me = await openTab();
      await me.save('Mine');
      await (await openTab('designer')).save('Theirs');
      if (seen) await me.go();
      me.editor.undo();
      await me.editor.flush();
      expect([me.shown(), await stored(), me.editor.state.conflict, me.editor.state.redo]).toEqual([
        'Theirs',
        'Theirs',
        undefined,
        undefined,
      ]);
      expect(me.notices).toEqual([
        '"Edit Card" cannot be taken back: someone has changed it since.',
      ]);
    },
  );
});

test('a forbidden step asks, and discarding it restores the page', async () => {
  const { editor, save, shown } = await openTab('newcomer');
  await save('Mine');
  expect(editor.state.conflict).toMatchObject({
    reason: 'forbidden',
    message: 'This needs the content.edit permission.',
  });
  editor.resolveConflict('theirs');
  expect([shown(), editor.state.pending]).toEqual(['Warm up', []]);
});

test('a new section that is refused goes from the page, with a notice', async () => {
  const { editor, notices } = await openTab('newcomer');
  const { edits } = addNodes(editor.state.assets, undefined, { asset: 'fractions', before: null }, [
    { settings: { component: 'Band' } },
  ]);
  editor.commit('Add Band', edits);
  expect(editor.state.page.sections).toHaveLength(10);
  await editor.flush();
  expect([editor.state.page.sections.length, editor.state.conflict]).toEqual([9, undefined]);
  expect(notices).toEqual(['"Add Band" was not saved. This needs the content.edit permission.']);
});

test('one invalid step is found among good ones, which are saved', async () => {
  const { editor, type, save } = await openTab();
  type('Before', 'body');
  type('Bad \0');
  await save('After', 'note');
  expect(editor.state.conflict.steps.map(({ edits }) => edits[0].to)).toEqual(['Bad \0']);
  editor.resolveConflict('theirs');
  await editor.flush();
  expect([await stored('body'), await stored(), await stored('note')]).toEqual([
    'Before',
    'Warm up',
    'After',
  ]);
});

test('undo and redo walk through saved steps, and a new edit ends redo', async () => {
  const { editor, save, type, shown } = await openTab();
  await save('One');
  await save('Two');
  const walk = (direction) => {
    editor[direction]();
    return shown();
  };
  expect(['undo', 'undo', 'undo', 'redo'].map(walk)).toEqual(['One', 'Warm up', 'Warm up', 'One']);
  type('Three');
  expect([editor.state.redo, walk('undo')]).toEqual([undefined, 'One']);
  await editor.flush();
  expect(await stored()).toBe('One');
});

test('a lens shows over edits, is never saved, and goes without a trace', async () => {
  const { editor, save } = await openTab();
  const remove = editor.addLens((page) => ({ ...page, sections: page.sections.slice(0, 1) }));
  await save('Mine');
  expect([editor.state.page.sections.length, await sent()]).toEqual([1, [['Mine']]]);
  remove();
  expect(editor.state.page.sections.length).toBe(9);
});

test("a save's reply leaves every tree its identity, so the host draws nothing again", async () => {
  const { editor, type } = await openTab();
  type('Mine');
  const before = editor.state.page;
  await editor.flush();
  expect(
    editor.state.page.sections.filter(({ tree }, index) => tree !== before.sections[index].tree),
  ).toEqual([]);
  expect(editor.state.page.tokens).toBe(before.tokens);
});
