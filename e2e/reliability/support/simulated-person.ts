import { expect } from 'vitest';
import { insertItem, moveItem, removeItem, setValue } from '../../../src/model/index.ts';
import { Journal } from '../../../src/overlay/engine/journal.ts';
import { findStoredSteps } from '../../../src/overlay/engine/look-ups.ts';
import { clientFor, editorFor, PAGE } from './staff.ts';
import { count } from './trial.ts';

export const SECTIONS = ['first', 'second', 'third'];
const MAX_NODES = 12;
const slotOf = (asset) => ({ asset, slot: { node: 'root', name: 'items' } });

/** As much of `localStorage` as the journal uses. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/**
 * Someone at the real editor and journal. Each has nodes of their own in sections that all share, and
 * notes in `nodes` what those should be. All of them also fight over each section's title.
 */
export class SimulatedPerson {
  nodes = new Map();
  /** The ids of the steps that must be stored in the end. */
  owed = new Set();
  storage = new MemoryStorage();
  #serial = 0;

  constructor(name, token, world) {
    Object.assign(this, { name, token, world });
  }

  /** Opens a tab, and restores what the last one left unsaved. */
  async openTab() {
    const { network, server, tally } = this.world;
    const tab = { isOpen: true };
    const never = new Promise(() => {});
    const hear = (reply) => reply.finally(() => tab.isOpen || never);
    tab.client = clientFor(this.token, (...request) =>
      tab.isOpen ? hear(network.fetch(...request)) : never,
    );
    const journal = new Journal(this.storage, {
      user: this.name,
      app: 'brightpath',
      tab: `tab ${this.#serial++}`,
    });
    tab.editor = editorFor(tab.client, ({ pending }) => tab.isOpen && journal.sync(pending));
    this.tab = tab;

    const direct = clientFor(this.token, server);
    const { plan, assets } = await direct.call('readPageSources', { path: PAGE });
    tab.editor.receive({ assets });
    tab.editor.open(plan);
    const { abandoned: records } = await journal.listOthers(async () => []);
    const left = records.map(({ step }) => step);
    const stored = await findStoredSteps(direct, left);
    const unsaved = left.filter(({ id }) => !stored.includes(id));
    for (const _ of unsaved) count(tally, 'restored steps');
    journal.take(records);
    void tab.editor.restore(unsaved);
  }

  /** A tab that is closed sends a last time, and one that crashes does not. Neither hears the reply. */
  closeTab(hasCrashed) {
    this.tab.isOpen = !hasCrashed;
    void this.tab.editor.stop();
    this.tab.isOpen = false;
  }

  /** What a tab does on hearing of a colleague's save. */
  readSections() {
    const { client, editor } = this.tab;
    return client.call('readAssets', { ids: SECTIONS }).then(
      (reply) => editor.receive(reply),
      () => {},
    );
  }

  answerConflict() {
    const { editor } = this.tab;
    const { conflict, pending } = editor.state;
    if (!conflict) return;
    expect([...new Set(conflict.steps.map(({ label }) => label))], conflict.message).toEqual([
      'Retitle',
    ]);
    const choice = this.world.random.pick(['mine', 'theirs']);
    count(this.world.tally, `conflicts: ${choice}`);
    editor.resolveConflict(choice);
    // An answer takes the place of all the bursts that it is about.
    for (const step of pending) {
      if (step.label === 'Retitle' && !editor.state.pending.some(({ id }) => id === step.id))
        this.owed.delete(step.id);
    }
  }

  edit() {
    const { editor } = this.tab;
    const [label, edit] = this.#chooseEdit(editor.state.assets, this.world.random);
    editor.commit(label, [edit], { typing: edit.op === 'set' });
    this.owed.add(editor.state.pending.at(-1).id);
  }

  #chooseEdit(assets, random) {
    const serial = this.#serial++;
    const section = random.pick(SECTIONS);
    const end = { ...slotOf(section), before: null };
    const id = random.pick([...this.nodes.keys()]);
    const node = this.nodes.get(id);

    if (random.chance(0.05)) {
      return [
        'Retitle',
        setValue(
          assets,
          { asset: section, node: 'root' },
          ['text', 'title'],
          `${this.name} ${serial}`,
        ),
      ];
    }
    if (!node || (this.nodes.size < MAX_NODES && random.chance(0.2))) {
      const added = { id: `${this.name}-${serial}`, settings: { typed: 0 } };
      this.nodes.set(added.id, { section, typed: 0 });
      return ['Add', insertItem(assets, end, added)];
    }
    if (random.chance(0.15)) {
      this.nodes.delete(id);
      return ['Remove', removeItem(assets, slotOf(node.section), id)];
    }
    if (section !== node.section && random.chance(0.3)) {
      this.nodes.set(id, { ...node, section });
      return ['Move', moveItem(assets, slotOf(node.section), id, end)];
    }
    return [
      'Type',
      setValue(assets, { asset: node.section, node: id }, ['settings', 'typed'], ++node.typed),
    ];
  }
}
