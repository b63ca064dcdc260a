import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyToRecords, indexAssets, newAsset, plainTextOf } from '../index.ts';
import { mathFromLatex } from '../rich-text/maths/from-latex.ts';
import { createFinder, snippetOf } from './hits.ts';
import { createLooseForm, createMatcher } from './match-text.ts';
import { passagesOf } from './passages.ts';
import { replaceHits } from './replace-hits.ts';

const matches = (text, wanted, options?) =>
  createMatcher(wanted, options)(text).map(({ start, end }) => text.slice(start, end));

describe('matching', () => {
  test.each([
    ['La LECCIÓN y la leccion', 'lección', ['LECCIÓN', 'leccion']],
    ['cafe\u0301 café', 'CAFE', ['cafe\u0301', 'café']],
    ['Straße STRASSE', 'strasse', ['Straße', 'STRASSE']],
    ['ΟΔΟΣ οδός', 'οδοσ', ['ΟΔΟΣ', 'οδός']],
    ['İstanbul ıstanbul', 'istanbul', ['İstanbul', 'ıstanbul']],
    ['Łódź', 'lodz', ['Łódź']],
    ['الْكُسُور', 'كسور', ['كُسُور']],
    ['שָׁלוֹם', 'שלום', ['שָׁלוֹם']],
    ['小学校の算数です', '算数', ['算数']],
    ['がか', 'か', ['か']],
    ['किताब', 'ताब', ['ताब']],
    ['कुल कल', 'कल', ['कल']],
    ['분수 분', '부', []],
    ['the pupil’s\u00a0book', "pupil's book", ['pupil’s\u00a0book']],
    ['frac\u00adtion', 'fraction', ['frac\u00adtion']],
    ['x² 2', '2', ['2']],
    ['a.c abc 100% (a|b)', 'a.c', ['a.c']],
    ['🐸 frog', '🐸 f', ['🐸 f']],
  ])('in %s, %s', (text, wanted, found) => expect(matches(text, wanted)).toEqual(found));

  test('case, accents and whole words count when asked for', () => {
    const text = 'Résumé résumé resume resumes Resume';
    expect(matches(text, 'resume', { match_case: true })).toEqual(['resume', 'resume']);
    expect(matches(text, 'résumé', { match_accents: true })).toEqual(['Résumé', 'résumé']);
    expect(matches(text, 'Resume', { match_case: true, match_accents: false })).toHaveLength(2);
    expect(matches("cat cats cat's écat", 'cat', { whole_word: true })).toHaveLength(2);
    expect(matches('小学校の算数です', '算数', { whole_word: true })).toEqual(['算数']);
  });

  test('whatever matches under any options is in the loose form, which the index holds', () => {
    const letters = fc.constantFrom(..."aAáÁeé\u0301ßsSσςΣıİiøo ’'\u00adがか한하");
    const text = fc.string({ unit: letters, minLength: 1, maxLength: 12 });
    const options = fc.record({ match_case: fc.boolean(), match_accents: fc.boolean() });
    const loose = createLooseForm();
    let found = 0;
    fc.assert(
      fc.property(text, fc.nat(11), fc.nat(4), options, (whole, from, length, how) => {
        const wanted = whole.slice(from, from + length + 1);
        const spans = matches(whole, wanted, how);
        found += spans.length;
        if (spans.length > 0) expect(loose(whole)).toContain(loose(wanted));
        for (const span of spans) expect(loose(span)).toBe(loose(wanted));
      }),
      { seed: 7, numRuns: 2000 },
    );
    expect(found).toBeGreaterThan(500);
  });
});

const settings = {
  type: 'object',
  definitions: {
    step: { properties: { label: { type: 'string' }, next: { $ref: '#/definitions/step' } } },
  },
  properties: {
    look: { enum: ['moon', 'sun'] },
    tone: { oneOf: [{ const: 'moon' }, { const: 'sun' }] },
    anchor: { type: 'string', pattern: '^[a-z]+$' },
    asset: { type: 'string', format: 'asset-id' },
    href: { type: 'string', format: 'uri-reference' },
    picture: { format: 'picture' },
    answers: { type: 'array', items: { properties: { label: { type: 'string' } } } },
    step: { $ref: '#/definitions/step' },
    either: { oneOf: [{ properties: { note: { type: 'string' } } }, { type: 'number' }] },
  },
};
const schemas = { catalogue: new Map([['moon', { id: 'moon', settings }]]), page: {} };

const run = (text, ...marks) => ({
  type: 'text',
  text,
  ...(marks.length > 0 && { marks: marks.map((mark) => (mark.type ? mark : { type: mark })) }),
});
const math = (latex) => ({ type: 'math', attrs: mathFromLatex(latex).attrs });
const link = (href) => ({ type: 'link', attrs: { href } });
const rich = (...blocks) => ({
  format: 'proseMirror',
  doc: { type: 'doc', content: blocks.map((content) => ({ type: 'paragraph', content })) },
});
const sectionWith = (parts) =>
  newAsset({
    ...{ id: 's', product_id: 'app', title: 'moon', type: 'section', subtype: 'Component' },
    tree: { id: 'moon', ...parts, settings: { component: 'moon', ...parts.settings } },
  });
const hitsIn = (asset, wanted, options = {}) =>
  passagesOf(asset).flatMap(createFinder(wanted, options, schemas));

function replaced(body, wanted, replacement, options?) {
  const section = sectionWith({ text: { body } });
  const edits = replaceHits(section, hitsIn(section, wanted, options), { text: replacement });
  const records = { assets: indexAssets([section]), themes: new Map() };
  return applyToRecords(records, edits).assets.get('s').tree.text.body;
}

describe('what counts', () => {
  const section = sectionWith({
    text: { title: 'The moon {{moon.phase}} https://moon.test/a', body: rich([math('moon')]) },
    settings: {
      ...{ look: 'moon', tone: 'moon', anchor: 'moon', asset: 'moon', undeclared: 'moon' },
      href: '/lesson/moon',
      picture: { src: 'moon', alt: 'A moon' },
      answers: [{ label: 'sun' }, { label: 'moon' }],
      step: { next: { next: { label: 'Find the moon' } } },
      either: { note: 'moon' },
      _editor: { nodeLabel: 'moon' },
    },
  });
  const places = (options?) =>
    hitsIn(section, 'moon', options).map(
      ({ passage, kind }) => `${kind} ${passage.path.join('.')}`,
    );

  test('words in texts and settings do, and names, ids and choices do not', () => {
    expect(places()).toEqual([
      'words text.title',
      'words settings.picture.alt',
      'words settings.answers.1.label',
      'words settings.step.next.next.label',
      'words settings.either.note',
    ]);
  });

  test.each([
    ['in_maths', ['maths text.body']],
    ['in_bindings', ['binding text.title']],
    ['in_addresses', ['address text.title', 'address settings.href']],
  ])('%s adds its own kind alone', (option, added) => {
    expect(places({ [option]: true }).filter((place) => !place.startsWith('words'))).toEqual(added);
  });

  test('a hit crosses marks, but not maths, a line break or a block', () => {
    const body = rich(
      [run('half'), math('x'), run('way half'), { type: 'hardBreak' }, run('way half')],
      [run('way or ha'), run('lfw', 'bold'), run('ay')],
    );
    expect(hitsIn(sectionWith({ text: { body } }), 'halfway').map(snippetOf)).toEqual([
      { snippet: 'way or halfway', match: { start: 7, end: 14 } },
    ]);
  });

  test('any stored JSON can be read', () => {
    const part = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.record(
          {
            type: fc.constantFrom('text', 'math', 'paragraph', 7),
            text: fc.constantFrom('moon', 7, null),
            attrs: fc.constantFrom(null, 7, { latex: 7, mathml: 7 }, { alt: 'moon' }),
            marks: fc.constantFrom(null, [null], [{ attrs: 7 }], 'moon'),
            content: fc.oneof(fc.array(tie('node'), { maxLength: 3 }), fc.constant('moon')),
          },
          { requiredKeys: [] },
        ),
      ),
    })).node;
    fc.assert(
      fc.property(part, (doc) => {
        const body = JSON.parse(JSON.stringify({ format: 'proseMirror', doc }));
        const after = sectionWith({ text: { body: replaced(body, 'moon', 'sun') } });
        expect(hitsIn(after, 'moon')).toEqual([]);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});

describe('replacing', () => {
  test('what is typed is text', () => {
    expect(replaced('a.c abc', 'a.c', '$& \\1 $1')).toBe('$& \\1 $1 abc');
  });

  test('words that stay keep their marks, and new ones take those of what they replace', () => {
    const body = rich([run('the '), run('big', 'bold'), run(' '), run('cat', 'italic'), run('!')]);
    expect(replaced(body, 'the big cat', 'a big dog')).toEqual(
      rich([run('a '), run('big', 'bold'), run(' '), run('dog', 'italic'), run('!')]),
    );
    expect(replaced(body, 'big', 'very big indeed').doc.content[0].content[1]).toEqual(
      run('very big indeed', 'bold'),
    );
    expect(replaced(body, 'big', '')).toEqual(rich([run('the  '), run('cat', 'italic'), run('!')]));
  });

  test('maths, bindings and addresses are left alone unless asked', () => {
    const body = (word, rest = 'x') =>
      rich([run(`${word} {{${rest}}} `), math(`${rest}+1`), run(word, link(`/${rest}`))]);
    expect(replaced(body('x'), 'x', 'y')).toEqual(body('y'));
    const all = { in_maths: true, in_bindings: true, in_addresses: true };
    expect(replaced(body('x'), 'x', 'y', all)).toEqual(body('y', 'y'));
  });

  test('a mistake in maths and a link that runs code are refused', () => {
    expect(() => replaced(rich([math('x+1')]), 'x', '\\frac{', { in_maths: true })).toThrow(
      /could not be drawn/,
    );
    const linked = rich([run('a', link('https://a.test'))]);
    expect(() => replaced(linked, 'https', 'javascript', { in_addresses: true })).toThrow(
      /must lead to a web page/,
    );
  });

  test('rich text reads as the same plain text would, however it is cut into runs', () => {
    const words = fc.string({ unit: fc.constantFrom(...'ab .'), minLength: 1, maxLength: 6 });
    const runs = fc.array(fc.tuple(words, fc.subarray(['bold', 'italic'])), { minLength: 1 });
    fc.assert(
      fc.property(runs, words, fc.oneof(words, fc.constant('')), (parts, wanted, replacement) => {
        const body = rich(parts.map(([text, marks]) => run(text, ...marks)));
        const after = replaced(body, wanted, replacement);
        expect(plainTextOf(after)).toBe(plainTextOf(body).replaceAll(wanted, replacement));
        expect(JSON.stringify(after)).not.toContain('"text":""');
      }),
      { seed: 5, numRuns: 2000 },
    );
  });
});
