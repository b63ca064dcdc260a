import { describe, expect, test } from 'vitest';
import { putTrees, withIdsFor } from '../../model/edits/arrange.ts';
import {
  addNodes,
  followNode,
  locate,
  relocate,
  removeItem,
  setThemeFields,
  setValue,
} from '../../model/index.ts';
import { CARD, CARDS, openTab, server, stored } from './testing/open-tab.ts';

const PAGE = { asset: 'fractions' };
const BASE = 'Fold the strip. Count the parts.';

/** Two tabs that have both seen the card's body as `BASE`, and hear nothing of each other. */
async function openBoth() {
  await (await openTab()).save(BASE, 'body');
  return [await openTab(), await openTab('designer')];
}

/** Types on in a field that still shows `from`, whatever the tab has heard since. */
function typeOver({ editor }, from, to, path = ['text', 'body']) {
  editor.commit('Edit Card', [{ op: 'set', ...CARD, path, from, to }], { typing: true });
  return editor.flush();
}

describe('two people in one value', () => {
  test('are not asked about different sentences, burst after burst, and undo takes back only mine', async () => {
    const [me, colleague] = await openBoth();
    await colleague.save('Fold the strip. Count the equal parts.', 'body');
    await typeOver(me, BASE, 'Fold the paper strip. Count the parts.');
    await typeOver(
      me,
      'Fold the paper strip. Count the parts.',
      'Now Fold the paper strip. Count the parts.',
    );
    expect(await stored('body')).toBe('Now Fold the paper strip. Count the equal parts.');

    await colleague.go();
    await colleague.save('Now Fold the paper strip. Count the equal parts. Check.', 'body');
    me.editor.undo();
    me.editor.undo();
    expect(await me.editor.flush()).toBe(true);
    expect([await stored('body'), me.notices]).toEqual([
      'Fold the strip. Count the equal parts. Check.',
      [],
    ]);
  });

  test('are not asked about different answers, and nor is one person with themselves', async () => {
    const [me, colleague] = await openBoth();
    const path = ['settings', 'choices'];
    const choices = (...texts) => texts.map((text) => ({ text }));
    await typeOver(me, undefined, choices('A half', 'A third'), path);
    await typeOver(colleague, choices('A half', 'A third'), choices('A half', 'One third'), path);

    // The second starts from a form that has not caught up with the first.
    void typeOver(me, choices('A half', 'A third'), choices('One half', 'A third'), path);
    await typeOver(me, choices('A half', 'A third'), choices('A half', 'A third', ''), path);
    expect((await server.storedNode(CARD.asset, CARD.node)).settings.choices).toEqual(
      choices('One half', 'One third', ''),
    );
  });

  test.each([
    ['mine', 'Cut the strip. Count all the parts. Done'],
    ['theirs', 'Tear the strip. Count all the parts. Done'],
    ['both', 'Tear Cut the strip. Count all the parts. Done'],
  ])('a clash is about all my bursts, and "%s" settles only its words', async (choice, result) => {
    const [me, colleague] = await openBoth();
    await colleague.save('Tear the strip. Count all the parts.', 'body');
    await me.save('Cut the strip. Count the parts.', 'body');
    await typeOver(me, 'Cut the strip. Count the parts.', 'Cut the strip. Count the parts. Done');
    expect(me.editor.state.conflict.steps).toHaveLength(2);

    me.editor.resolveConflict(choice);
    expect([await me.editor.flush(), await stored('body')]).toEqual([true, result]);
  });

  test("my change to one token is undone past a colleague's change to another", async () => {
    const [me, colleague] = [await openTab('admin'), await openTab('designer')];
    const [{ id, tokens }] = me.editor.state.plan.themes;
    const paint = ({ editor }, index) =>
      editor.save(
        'Edit',
        setThemeFields(editor.state, id, {
          tokens: tokens.with(index, { ...tokens[index], tokenValue: 'red' }),
        }),
      );
    await paint(me, 0);
    await paint(colleague, 1);
    me.editor.undo();
    await me.editor.flush();
    const { theme } = await me.client.call('readTheme', { id });
    expect(theme.tokens.slice(0, 2).map(({ tokenValue }) => tokenValue)).toEqual([
      tokens[0].tokenValue,
      'red',
    ]);
  });
});

describe('a node that a colleague moves', () => {
  const slotOf = ({ editor }, asset) => {
    const { tree } = editor.state.assets.get(asset);
    return { asset, slot: { node: tree.id, name: Object.keys(tree.slotMap)[0] }, before: null };
  };
  const move = (tab, item, to) => {
    tab.editor.commit('Move', relocate(tab.editor.state.assets, undefined, item, to).edits);
    return tab.editor.flush();
  };

  /** The card's title as pupils get it, wherever the card is, and where its comment is pinned. */
  async function findCard() {
    const { editor, client } = await openTab();
    const { assets, page } = editor.state;
    const at = followNode(
      assets,
      page.sections.map(({ id }) => id),
      CARD,
    );
    const { results } = await client.call('listComments', { id: PAGE.asset });
    expect(results.find(({ id }) => id === 'pinned').pin).toMatchObject({
      section: at.asset,
      node: at.node,
    });
    return { section: at.asset, title: locate(assets.get(at.asset).tree, at.node).node.text.title };
  }

  async function openWithPin() {
    const tabs = await openBoth();
    const pin = { section: CARD.asset, node: CARD.node, label: 'Card' };
    await tabs[0].client.call('createComment', {
      id: PAGE.asset,
      comment_id: 'pinned',
      note: 'Hm',
      pin,
    });
    return tabs;
  }

  const MOVES = [
    [
      'to another section',
      (tab) => move(tab, { list: CARDS, id: CARD.node }, slotOf(tab, 'fractions-explain')),
    ],
    [
      'into a section of its own',
      (tab) => move(tab, { list: CARDS, id: CARD.node }, { ...PAGE, before: null }),
    ],
    [
      'with its section, into a slot',
      (tab) => move(tab, { list: PAGE, id: CARD.asset }, slotOf(tab, 'fractions-explain')),
    ],
  ];

  test.each(MOVES)('%s takes my later words and its pin along', async (_, moveIt) => {
    const [me, colleague] = await openWithPin();
    await moveIt(colleague);
    await me.save('Limber up');
    await expect.poll(() => me.editor.state.pending).toEqual([]);
    expect(await findCard()).toEqual({
      section: expect.not.stringMatching(CARD.asset),
      title: 'Limber up',
    });
  });

  test.each(MOVES)(
    '%s takes along the words that I had saved before they knew',
    async (_, moveIt) => {
      const [me, colleague] = await openWithPin();
      await me.save('Limber up');
      expect(await moveIt(colleague)).toBe(true);
      expect((await findCard()).title).toBe('Limber up');
    },
  );

  test('by cutting it offers my words back, until it is pasted', async () => {
    const [me, { editor }] = await openWithPin();
    const cut = removeItem(editor.state.assets, CARDS, CARD.node);
    editor.commit('Cut', [cut]);
    await editor.flush();
    await me.save('Limber up');
    expect(me.editor.state.conflict).toMatchObject({
      reason: 'gone',
      edits: [{ to: 'Limber up' }],
    });

    const { assets } = editor.state;
    const place = slotOf({ editor }, 'fractions-explain');
    editor.commit(
      'Paste',
      putTrees(assets, undefined, place, [withIdsFor(assets, place, CARD.asset, cut.item)]).edits,
    );
    await editor.flush();
    await me.go();
    await me.editor.flush();
    expect(await findCard()).toEqual({ section: place.asset, title: 'Limber up' });
  });

  test('by removing its section offers my words back, and stores them nowhere', async () => {
    const [me, { editor }] = await openBoth();
    editor.commit('Remove', [removeItem(editor.state.assets, PAGE, CARD.asset)]);
    await editor.flush();
    expect(await me.save('Limber up')).toBe(false);
    expect(me.editor.state.conflict).toMatchObject({
      message: '"Plan" is no longer on any page.',
      answers: {},
    });
    expect(await stored()).toBe('Warm up');
  });
});

test.each([false, true])(
  'undoing a new section leaves it once a colleague has written in it (seen: %s)',
  async (isSeen) => {
    const me = await openTab();
    const { edits, lands } = addNodes(
      me.editor.state.assets,
      undefined,
      { ...PAGE, before: null },
      [{ settings: { component: 'Band' } }],
    );
    await me.editor.save('Add Band', edits);
    const { editor } = await openTab('designer');
    const target = { asset: lands.section, node: lands.node };
    await editor.save('Edit', [setValue(editor.state.assets, target, ['text', 'title'], 'Theirs')]);
    if (isSeen) await me.go();

    me.editor.undo();
    await me.editor.flush();
    expect((await server.stored(PAGE.asset)).section_ids).toContain(lands.section);
    expect(me.notices).toEqual(['"Add Band" cannot be taken back: someone has changed it since.']);
  },
);
