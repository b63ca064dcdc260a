// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editableDoc } from '../../forms/rich-text/editable-doc.ts';
import { filesOf } from './pasted.ts';
import { readHtml } from './read-html.ts';
import { readMarkdown } from './read-markdown.ts';
import { settleMaths } from './settle-maths.ts';
import { settlePictures } from './settle-pictures.ts';
import { messagesOf, outline } from './testing/outline.ts';

const sample = (name) =>
  readFileSync(`${import.meta.dirname}/testing/samples/${name}.html`, 'utf8');
const isEditable = (content) =>
  editableDoc({ format: 'proseMirror', doc: { type: 'doc', content } }) !== undefined;

async function shown(reading) {
  await settleMaths(reading);
  expect(isEditable(reading.blocks)).toBe(true);
  return outline(reading.blocks);
}

test.each(
  Object.entries({
    'word-list-letters': [
      'Which shape has three sides? The answer is b.',
      'a. A square',
      'b. A triangle',
      'c. A circle',
      'Join team A or team B.',
      'A. Measurers',
      'B. Drawers',
    ],
    'word-list-roman': [
      'Repeat step ii until the strip is too small to fold.',
      'i. Cut a strip',
      'ii. Fold it in half',
      'iii. Count the parts',
      'iv. Name one part',
    ],
    'word-list-nested-mixed': [
      'I. Plants',
      '  a. Trees',
      '    i. Oak',
      '    ii. Birch',
      '  b. Grasses',
      'II. Animals',
      '  • Bring a photo',
    ],
    'word-list-starts-at-5': [
      '5. Finish the table from yesterday',
      '  5. Row five: fifths',
      '  6. Row six: sixths',
      '6. Check it with a partner',
      'Extra parts, after a to d in your book:',
      'e. Shade two fifths',
      'f. Shade five sixths',
    ],
    'word-list-interrupted': [
      '1. Fill the jug',
      '2. Pour it out',
      '  a. Half into the red cup',
      '  b. A quarter into the blue cup',
      'Wipe up any spills before you go on.',
      'c. The rest into the green cup',
      '3. Compare the cups',
    ],
    'word-online-bullets': ['• Solids', '  • Ice', '  • Salt', '• Liquids'],
    'word-online-numbers': [
      '1. Weigh the ice',
      '  a. Before it melts',
      '  b. After it melts',
      '2. Compare the weights',
    ],
    'word-online-headings': [
      '# The water cycle',
      'Water moves between sea, sky and land.',
      '## Evaporation',
      '### Try it at home',
      'Leave a saucer of water on a sunny sill.',
    ],
    'word-hidden-text': ['What is half of 18?', 'What is a third of 21?'],
    'word-symbol-font': [
      'One drop holds 5 μg of dye.',
      'The area is πr↑2↑, and the resistor is 10 Ω.',
      'Keep x ≤ 4.',
    ],
    'word-right-to-left': [
      'Read the two sentences aloud.',
      '(rtl) لوّن نصف الدائرة!',
      '(rtl) DNA נמצא בכל תא.',
    ],
    'word-equation': ['Simplify $\\frac{6}{8}$ as far as you can.'],
    mathml: ['Shade $\\frac{1}{2}$ of the bar.', 'Work out $3^{2} + \\sqrt{16}$.'],
    katex: ['Eat $\\frac{3}{4}$ of the pie.'],
    'google-docs-checklist': ['• ☑ ~Pack a ruler~', '• ☐ Pack a pencil'],
    'google-docs-sub-super': ['H↓2↓O covers 10↑3↑ tiles.'],
  }),
)('%s keeps its meaning', async (name, lines) => {
  const reading = readHtml(sample(name));
  expect(await shown(reading)).toEqual(lines);
  expect(reading.pictures).toEqual([]);
  const losses = reading.notes.list().filter(({ isLoss }) => isLoss);
  expect(losses.map(({ message }) => message)).toEqual(
    name === 'word-hidden-text'
      ? [expect.stringMatching(/^Hidden text was left out: “Answer: 9”/)]
      : [],
  );
});

const HALF = '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>';
const wordItem = (marker, text, name = 'p') =>
  `<${name} style="mso-list:l0 level1 lfo1"><!--[if !supportLists]-->${marker}&nbsp;<!--[endif]-->${text}</${name}>`;

test.each([
  [
    'MathJax 3',
    `<mjx-container display="true"><mjx-math aria-hidden="true">12</mjx-math><mjx-assistive-mml>${HALF}</mjx-assistive-mml></mjx-container>`,
    ['$$\\frac{1}{2}$$'],
  ],
  [
    'MathJax 2',
    `a <span class="MathJax_Preview">x</span><span class="MathJax"><nobr>x2</nobr>${HALF}</span><script type="math/tex">x<2</script>`,
    ['a $x<2$'],
  ],
  [
    'MathJax 2 without its script',
    `<span class="MathJax_SVG" data-mathml="${HALF}"><svg></svg></span>`,
    ['$\\frac{1}{2}$'],
  ],
  [
    'Wikipedia',
    '<span class="mwe-math-element"><span style="display:none"><math alttext="{\\displaystyle a^{2}}"><mi>a</mi></math></span><img class="mwe-math-fallback-image-inline" alt="x"></span>',
    ['$a^{2}$'],
  ],
  [
    "Wikipedia's picture alone",
    '<img class="mwe-math-fallback-image-display" src="https://a.example/b" alt="{\\displaystyle b}">',
    ['$$b$$'],
  ],
  [
    'a page that has yet to be typeset',
    '<script src="/mathjax.js"></script><p>$5, \\(x\\) and <code>\\(y\\)</code>',
    ['$5, $x$ and `\\(y\\)`'],
  ],
  [
    'a heading with display maths',
    '<h2>Sum <span class="math display">\\[x\\]</span> up</h2>',
    ['## Sum $x$ up'],
  ],
  ['numbered headings', wordItem('2.1', 'Area', 'h2'), ['## 2.1 Area']],
  ['markers that no list counts', wordItem('Step 3:', 'Fold'), ['Step 3: Fold']],
  [
    'the letter i',
    `<style>@list l0:level1 {mso-level-number-format:alpha-lower}</style>${wordItem('h)', 'One') + wordItem('i)', 'Two')}`,
    ['h. One', 'i. Two'],
  ],
  [
    'a list straight inside a list',
    '<ol type=A start=3><li>x</li><ul><li>y</li></ul><li>z<li value=9>w</ol>',
    ['C. x', '  • y', 'D. z', 'I. w'],
  ],
  ['two lists side by side', '<ol><li>x</ol><ol><li>y</ol>', ['1. x', '1. y']],
  [
    'a style sheet',
    '<style>.c1{font-weight:700}.key .a{display:none}@media print{.c1{display:none}}</style><p class=key><span class=c1>Q</span><span class=a>9</span><p class=a>Kept',
    ['**Q**', 'Kept'],
  ],
  [
    'hidden rows, items and code',
    '<table><tr hidden><td>9<tr><td>Q</table><ul><li hidden>9<li>Q</ul><pre>a<span hidden>9</span>\n b</pre>',
    ['| Q', '• Q', '```a\n b'],
  ],
  [
    'tracked changes and comments',
    '<p><span class=msoDel><del>old</del></span><ins>new</ins> <del>wrong</del><span class=MsoCommentReference>[A1]</span><div style="mso-element:comment-list">Too hard</div>',
    ['new ~wrong~'],
  ],
  [
    'a ragged table',
    '<table><caption>Sizes</caption><tr><th colspan=2>A<tr><td rowspan=9>b<tr></table>',
    ['Sizes', '| !A>', '| bv | ', '| '],
  ],
  [
    'links',
    '<a href="javascript:go()">a</a> <a href="b.html">b</a> <a href="/c"><u>c</u></a>',
    ['a b [c](/c)'],
  ],
  [
    'what is no text',
    '<p>a\0b<script>go()</script><svg><text>c</text></svg> <iframe src="https://v.example/1"></iframe>',
    ['ab', '[https://v.example/1](https://v.example/1)'],
  ],
  [
    'a figure',
    '<figure><img alt="A bar"><figcaption>Half <b>shaded</b></figcaption></figure>',
    ['![A bar]Half **shaded**'],
  ],
])('HTML with %s', async (_, html, lines) => {
  expect(await shown(readHtml(html))).toEqual(lines);
});

test.each([
  [
    'It costs $5 and $10, or $5-$10, or US$ 3 and 4 $.',
    ['It costs $5 and $10, or $5-$10, or US$ 3 and 4 $.'],
    0,
  ],
  [
    'Pay $5 for $a_1*b_2*c$, not \\$x\\$ or `$y$`.',
    ['Pay $5 for $a_1*b_2*c$, not $x$ or `$y$`.'],
    1,
  ],
  [
    '$$\na\n- b\n$$\n\n```math\nc\n```\n\nSee \\[1\\] and \\(d\\).',
    ['$$a\n- b$$', '$$c$$', 'See [1] and $d$.'],
    3,
  ],
  ['3. x\n   - [x] y\n\n| A |\n|---|\n| $z$ |', ['3. x', '  • ☑ y', '| !A', '| $z$'], 1],
  [
    'Half[^a] of List<String>, H<sub>2</sub>O.\n\n[^a]: Or $h$.',
    ['Half↑[1]↑ of List<String>, H↓2↓O.', '---', '1. Or $h$.'],
    1,
  ],
])('the Markdown %j', async (markdown, lines, expressions) => {
  const reading = readMarkdown(markdown);
  expect(await shown(reading)).toEqual(lines);
  expect(reading.maths).toHaveLength(expressions);
});

test('Markdown names what it leaves out', async () => {
  const reading = readMarkdown(
    '---\r\ntitle: "Halves"\r\nyear: 4\r\n---\r\n<!-- ask Sam -->\r\n\r\n$\\nope$\r\n\r\n[^x]: Spare',
  );
  await settleMaths(reading);
  expect(reading.title).toBe('Halves');
  expect(messagesOf(reading)).toEqual([
    'Comments were left out (1): “ask Sam”.',
    'Front matter other than the title was left out: “year”.',
    'Footnotes that nothing refers to were left out (1): “x”.',
    expect.stringMatching(/^Equations could not be drawn.*“\\nope”/),
  ]);
});

test('pictures come from their bytes, once each, and the rest are named', async () => {
  const png = '<img alt="Dot" src="data:image/png;base64,AQI=">';
  const html = `${png}${png}<img hidden src="file:///0.png"><img src="file:///1.png"><img src="file:///2.wmz">
    <ul><li><figure><img src="https://a.example/far.png"><figcaption>Far</figcaption></figure></ul>
    <blockquote><img alt="Big" src="data:image/gif;base64,AQ=="></blockquote><img src="near.png">`;
  const pict = (format, digits) =>
    `{\\*\\shppict{\\pict{\\*\\picprop{\\sp x}}\\picw9\\${format}\\bliptag-1{\\*\\blipuid ff}\n${digits}}}{\\nonshppict{\\pict\\wmetafile8 00}}`;
  const rtf = `{\\rtf1 \\{ ${pict('pngblip', '09')}${pict('jpegblip', '0a\r\n0b')}${pict('emfblip', '0c')}}`;
  const reading = readHtml(html);
  const sent = [];
  await settlePictures(reading, filesOf({ text: '', rtf }, reading), async (files) => {
    for (const file of files) sent.push([file.name, file.size]);
    return new Map(files.map((file) => [file, file.size > 1 ? 'item' : new Error('Too small.')]));
  });

  expect(sent).toEqual([
    ['Dot.png', 2],
    ['Picture.jpeg', 2],
    ['Big.gif', 1],
  ]);
  expect(await shown(reading)).toEqual(['![Dot]', '![Dot]', '![]', '• ', '  Far', '> ']);
  expect(messagesOf(reading).map((message) => message.replace(/ .*\(/, ' ('))).toEqual([
    'Hidden text was left out.',
    'Pictures (1): “far.png”.',
    'Pictures (1): “near.png”.',
    'Pictures (1): “2.wmz”.',
    'Pictures (1): “Too small.”.',
    'Pictures (1).',
  ]);
  expect(
    filesOf({ text: '', rtf: pict('pngblip', '09') }, reading)('file:///1.png'),
  ).toBeUndefined();
});

test('any tangle of tags gives a text that can be edited, with every word in it', () => {
  const names =
    'p div h2 ul ol li table tr td th caption blockquote pre b code sub sup figure figcaption br hr img a span'.split(
      ' ',
    );
  const attributes = [
    '',
    ' href="/a"',
    ' colspan=2 rowspan=3',
    ' dir=rtl',
    ' data-aria-level=3',
    ' role=heading',
    ' data-marker="b."',
    ' aria-checked=true',
  ];
  const piece = fc.oneof(
    fc
      .tuple(fc.constantFrom(...names), fc.constantFrom(...attributes))
      .map(([name, more]) => `<${name}${more}>`),
    fc.constantFrom(...names).map((name) => `</${name}>`),
    fc.constantFrom('Ж', ' ', '&nbsp;', '\n'),
  );
  const count = (text) => text.split('Ж').length;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const { blocks } = readHtml(pieces.join(''));
      expect(isEditable(blocks)).toBe(true);
      expect(count(JSON.stringify(blocks))).toBe(count(pieces.join('')));
    }),
    { seed: 20, numRuns: 1500 },
  );
});

test('a title counts with or without a head, but not that of a drawing', () => {
  expect(readHtml('<head><title>Halves</title></head><p>a').title).toBe('Halves');
  expect(readHtml('<!doctype html><title>Halves</title><p>a').title).toBe('Halves');
  expect(readHtml('<svg><title>A bar</title></svg><p>a').title).toBeUndefined();
});
