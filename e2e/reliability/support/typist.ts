import { followNode, locate, readPath, relocate, unlessRefused } from '../../../src/model/index.ts';
import { clientFor, editorFor, PAGE } from './staff.ts';
import { count } from './trial.ts';

export const NODE = { asset: 'first', node: 'shared' };
const [PARAGRAPH, ANSWERS] = [
  ['text', 'body'],
  ['settings', 'answers'],
];

export const toParagraph = (text) => ({
  format: 'proseMirror',
  doc: { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text }] }] },
});
const textOf = ({ doc }) => doc.content[0].content.map(({ text }) => text).join('');

/** The words that typists have made up, as often as a value holds them. */
export const typedWordsIn = (value) => JSON.stringify(value ?? '').match(/\b[a-z]{3}\d+\b/g) ?? [];

/** Where the shared node is now, as one tab sees it. */
export function findNode({ assets, page }) {
  const at = followNode(
    assets,
    page.sections.map(({ id }) => id),
    NODE,
  );
  return at && { at, ...locate(assets.get(at.asset).tree, at.node) };
}

/**
 * Someone at the real editor, who types into one paragraph and one list of answers, and now and then
 * moves them. Like a real field, the focused one keeps its own text and hears nothing of colleagues'.
 */
export class Typist {
  #field;
  #serial = 0;

  constructor(name, token, world) {
    Object.assign(this, { name, world });
    this.client = clientFor(token, world.network.fetch);
    this.editor = editorFor(this.client);
    this.directClient = clientFor(token, world.server);
  }

  /** What a tab does on hearing of a colleague's save. */
  async readPage(client = this.client) {
    const reply = await client.call('readPageSources', { path: PAGE }).catch(() => undefined);
    if (!reply) return;
    this.editor.receive(reply);
    this.editor.open(reply.plan);
  }

  type() {
    const { random, typed } = this.world;
    const { state } = this.editor;
    const found = findNode(state);
    if (!found || state.conflict) return;
    if (this.#field?.revision !== state.revision || random.chance(0.25)) {
      const path = random.pick([PARAGRAPH, ANSWERS]);
      this.#field = {
        path,
        revision: state.revision,
        value: readPath(found.node, path),
        spot: random.next(),
      };
    }

    const word = `${this.name}${this.#serial++}`;
    const { path, value: from, spot } = this.#field;
    const insert = (text) => {
      const words = text.split(' ');
      return words.toSpliced(Math.round(spot * words.length), 0, word).join(' ');
    };
    function intoAnswers() {
      const index = Math.floor(spot * from.length);
      return random.chance(0.1)
        ? [...from, { text: word }]
        : from.with(index, { text: insert(from[index].text) });
    }
    const to = path === PARAGRAPH ? toParagraph(insert(textOf(from))) : intoAnswers();

    this.#field.value = to;
    typed.add(word);
    this.editor.commit('Type', [{ op: 'set', ...found.at, path, from, to }], { typing: true });
  }

  /** Moves the node to another section or into one of its own, or moves its section down the page. */
  move() {
    const { random, tally } = this.world;
    const { assets, conflict } = this.editor.state;
    const found = findNode(this.editor.state);
    if (!found || conflict) return;
    const { at, parent } = found;
    const page = { asset: 'about' };
    const section = { list: page, id: at.asset };
    const item = parent
      ? { list: { asset: at.asset, slot: { node: 'root', name: 'items' } }, id: at.node }
      : section;
    const slot = {
      asset: random.pick(['first', 'second', 'third']),
      slot: { node: 'root', name: 'items' },
    };
    const [what, to] = random.pick([
      [item, slot],
      [item, slot],
      [item, page],
      [section, page],
    ]);
    const edits = unlessRefused(
      () => relocate(assets, undefined, what, { ...to, before: null }).edits,
    );
    if (edits && this.editor.commit('Move', edits)) count(tally, 'moves');
  }

  /** Keeps both where that is offered. Words that the dialog has shown and that do not stay count as offered back. */
  answerConflict() {
    const { conflict } = this.editor.state;
    if (!conflict) return;
    const { steps, edits, answers } = conflict;
    const { offered, tally } = this.world;
    if (steps[0].label === 'Move') {
      count(tally, 'moves that a colleague had made first');
      return this.editor.resolveConflict('theirs');
    }
    count(tally, 'questions');
    if (answers.both) return this.editor.resolveConflict('both');
    for (const word of typedWordsIn(edits[0].to)) {
      if (!typedWordsIn(edits[0].from).includes(word)) offered.add(word);
    }
    this.editor.resolveConflict('theirs');
  }
}
