import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { merge } from '../../json/merge/merge.ts';
import { bindValues, boundPaths } from '../../scopes/bindings.ts';
import { directionOfBlock } from '../direction.ts';
import { plainTextOf } from '../rich-text.ts';
import { mathFromLatex, mathFromMathml } from './convert.ts';
import { drawMath } from './draw-math.ts';

const math = (latex, type = 'math') => ({ type, attrs: mathFromLatex(latex).attrs });
const text = (words) => ({ type: 'text', text: words });
const paragraph = (...content) => ({ type: 'paragraph', content });
const rich = (...content) => ({ format: 'proseMirror', doc: { type: 'doc', content } });

/** What is drawn, as `tag[attributes](children)`. */
const draw = (mathml) =>
  drawMath({ type: 'math', attrs: { latex: 'source', mathml } }, (tag, attributes, children) => {
    const pairs = tag === 'math' ? [] : Object.entries(attributes).map((pair) => pair.join('='));
    return `${tag}${pairs.length > 0 ? `[${pairs}]` : ''}(${children.join('')})`;
  });

describe('the allow-list', () => {
  test('leaves out attributes that are not on it, and reads text as text', () => {
    expect(
      draw(
        '<math onclick="a()"><mi href="/a" style="top:0" class="modal" id="a" mathcolor="red" mathsize="url(a)">&lt;b&gt;&amp;lt;</mi><mspace width="1em"/></math>',
      ),
    ).toBe('math(mi[mathcolor=red](<b>&lt;)mspace[width=1em]())');
  });

  test.each([
    '<math><mi>x</mi><script>a()</script></math>',
    '<math><mtext><img src="a" onerror="a()"></mtext></math>',
    '<math><annotation-xml encoding="text/html"><mi>x</mi></annotation-xml></math>',
    '<math><mn>2</mn><mfenced><mi>x</mi></mfenced></math>',
    '<math><mo>&minus;</mo><mn>2</mn></math>',
    '<math><mi>x</mo></math>',
    '<math><mi>x</mi>',
    '<mi>x</mi>',
    `<math>${'<mrow>'.repeat(5000)}${'</mrow>'.repeat(5000)}</math>`,
    '',
    { toString: 1 },
  ])('answers the LaTeX for what it cannot draw whole: %#', (mathml) => {
    expect(draw(mathml)).toBe('source');
  });
});

describe('from LaTeX', () => {
  test.each([
    ['2\\frac{1}{2}+x^2', '2 1/2 + x²'],
    ['\\frac{a+1}{2}<\\sqrt{9}', '(a + 1)/2 ＜ √9'],
    ['\\overset{1}{2}7', '2[1]7'],
    ['\\cancelto{1}{2}', '2\u0336[1]'],
    ['0.\\overline{3}', '0.3\u0305'],
    ['50% \\text{ of } 8', '50% of 8'],
    ['4\\enclose{longdiv}{12}', '4⟌12'],
    ['\\frac{\\placeholder{}}{4}', '□/4'],
    ['\\{\\{a\\}\\}', '{ {a}}'],
  ])('%s reads as %s', (latex, words) => {
    expect(plainTextOf(rich(paragraph(math(latex))))).toBe(words);
  });

  test('a column sum keeps its alignment and rule without an inline style', () => {
    const { mathml } = math('\\begin{array}{r}12\\\\+3\\\\\\hline 15\\end{array}').attrs;
    expect(mathml).not.toMatch(/style=|class=/);
    expect(draw(mathml)).toContain('mtd[data-look=right rule-bottom');
  });

  test.each([
    ['\\frac{1}{', /not finished/],
    ['\\fraq12', /no command \\fraq/],
    ['x}', /no \{ before/],
    ['$x$', /\$ signs/],
    ['x\\ref{a}', /label/],
    ['\\def\\a{\\a\\a}\\a', /./],
    ['x'.repeat(10_001), /at most/],
  ])('a mistake is explained, and keeps what was typed: %#', (latex, message) => {
    expect(mathFromLatex(latex)).toEqual({
      attrs: { latex, mathml: '' },
      mistake: expect.stringMatching(message),
    });
  });

  test('whatever is typed is either drawn or explained', () => {
    const pieces = String.raw`x 1 { } ^ _ & < " % \\ \frac \sqrt \text{a} \left( \right) \cancel \overline \color{red} \! \boxed \begin{matrix} \end{matrix}`;
    const typed = fc.array(fc.constantFrom(...pieces.split(' ')), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(typed, (parts) => {
        const { attrs, mistake } = mathFromLatex(parts.join(' '));
        expect(draw(attrs.mathml) === 'source').toBe(mistake !== undefined);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('from MathML', () => {
  test("keeps the source's LaTeX", () => {
    const source =
      '<math display="block"><semantics><mi>x</mi><annotation encoding="application/x-tex">\\tfrac12</annotation></semantics></math>';
    expect(mathFromMathml(source)).toEqual({
      ...mathFromLatex('\\tfrac12', { display: true }),
      display: true,
    });
  });

  test('rewrites what Chromium would draw wrongly', () => {
    const { attrs } = mathFromMathml(
      `<m:math><m:mfenced><m:mi mathvariant="double-struck">R</m:mi><m:mover><m:mn>3</m:mn><m:mo>&macr;</m:mo></m:mover></m:mfenced>
      <m:mtable columnalign="right" rowlines="solid"><m:mtr><m:mtd><m:mn>1</m:mn></m:mtd></m:mtr><m:mtr><m:mtd/></m:mtr></m:mtable></m:math>`,
    );
    expect(draw(attrs.mathml)).toMatch(
      /\(\(\).*ℝ.*\(,\)menclose\[notation=top\].*\(\)\).*right rule-bottom/,
    );
    expect(attrs.latex).toContain('\\overline{3}');
  });

  test.each(['<math><mi>x</mo>', '<math><mstack><mn>12</mn></mstack></math>', '<p>x</p>'])(
    'says why %s cannot be drawn, and keeps its words',
    (source) => {
      const { attrs, mistake } = mathFromMathml(source);
      expect([attrs.mathml, attrs.latex, mistake]).toEqual([
        '',
        expect.stringMatching(/x|12/),
        expect.any(String),
      ]);
    },
  );
});

test('bindings are filled in around maths, and never inside it', () => {
  const body = rich(paragraph(text('{{name}}'), math('x^{{2}}')));
  const setting = { type: 'math', title: '{{name}}' };
  expect(boundPaths(body)).toEqual(['name']);
  expect(bindValues({ body, setting }, { name: 'Ada', 2: 'no' })).toEqual({
    body: rich(paragraph(text('Ada'), math('x^{{2}}'))),
    setting: { type: 'math', title: 'Ada' },
  });
});

test('maths has no say in the direction of its sentence', () => {
  expect(directionOfBlock(paragraph(text('حل '), math('\\sin x+\\cos y')))).toBe('rtl');
});

test.each([
  (latex) => rich(math(latex, 'mathBlock')),
  (latex) => rich(paragraph(math(latex))),
  (latex) => rich(paragraph(text('So '), math(latex))),
])('two changes to one expression clash, and one of them stays whole: %#', (holding) => {
  const [base, mine, theirs] = ['a + b + c', 'x + b + c', 'a + b + y'].map(holding);
  expect(merge(base, mine, theirs).conflicts).toHaveLength(1);
  expect(merge(base, mine, theirs, { keep: 'mine' }).value).toEqual(mine);
  expect(merge(base, mine, theirs, { keep: 'theirs' }).value).toEqual(theirs);
  const both = JSON.stringify(merge(base, mine, theirs, { keep: 'both' }).value);
  expect(both).toContain(JSON.stringify(math('x + b + c').attrs));
});

test('changes to two expressions of one sentence both stay', () => {
  const sentence = (first, second) => rich(paragraph(math(first), text(' and '), math(second)));
  expect(merge(sentence('1', '2'), sentence('3', '2'), sentence('1', '4'))).toEqual({
    value: sentence('3', '4'),
    conflicts: [],
  });
});
