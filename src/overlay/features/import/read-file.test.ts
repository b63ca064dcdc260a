import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { messagesOf, outline } from '../../shared/paste/testing/outline.ts';
import { MAX_MEGABYTES, MEGABYTE } from './limits.ts';
import { readFile } from './read-file.ts';
import {
  cell,
  docxOf,
  drawing,
  fraction,
  headerOf,
  item,
  LESSON,
  LISTS,
  para,
  run,
  set,
  sum,
  table,
} from './testing/docx.ts';

const read = (content, name = 'a.docx') => readFile(new File([content], name));
const linesOf = async (...file) => outline((await read(...file)).reading.blocks);

test('a Word lesson keeps its content, and the notes name the rest', async () => {
  const more = { 'word/media/a.png': new Uint8Array(3), ...headerOf('Year 4') };
  const { reading, fileAt } = await read(docxOf(LESSON + para(drawing('Sales chart', '')), more));
  expect(outline(reading.blocks)).toEqual([
    '# Halves and quarters',
    'Shade $\\frac{1}{2}$ of the bar.↑[1]↑',
    '## Try it',
    'a. A square',
    'b. A triangle',
    '5. Fold it',
    '6. Cut it',
    '![A bar in two halves]Two equal parts',
    '| !Part | !Mass',
    '| Half | 5 μg',
    'Read [more](https://example.org/halves)',
    '---',
    '1. Or $\\frac{2}{4}$',
  ]);
  expect(fileAt(reading.pictures[0].address)).toMatchObject({
    name: 'A bar in two halves.png',
    size: 3,
  });
  expect(messagesOf(reading)).toEqual([
    'Hidden text was left out: “Answer: 9”.',
    'Comments were left out (1).',
    'Charts, shapes and other drawings were left out (1): “Sales chart”.',
    'Page headers and footers were left out: “Year 4”.',
    'Tracked changes were accepted.',
    'Footnotes are now a numbered list at the end (1).',
    expect.stringContaining('symbol font'),
  ]);
});

const box = `<w:txbxContent>${para('Boxed')}</w:txbxContent>`;

test.each([
  [
    'lists that go on and start again',
    item('x', LISTS.letters) +
      para('Pause') +
      item('y', LISTS.letters) +
      item('z', LISTS.lettersAgain),
    ['a. x', 'Pause', 'b. y', 'a. z'],
  ],
  [
    'levels',
    item('x', LISTS.fromFive) +
      item('y', LISTS.fromFive, 1) +
      item('z', LISTS.fromFive) +
      item('w', LISTS.fromFive, 1) +
      item('v', LISTS.bullets),
    ['5. x', '  i. y', '6. z', '  i. w', '• v'],
  ],
  [
    'markers that no list counts',
    item('x', LISTS.steps) + item('y', LISTS.steps, 1),
    ['Step 1: x', '1.1 y'],
  ],
  [
    'text that styles hide',
    para(run('Q') + run('9', set('rStyle', 'Answer'))) +
      para(run('9') + fraction(9, 1) + run('Shown', set('vanish', 0)), set('pStyle', 'Marking')),
    ['Q', 'Shown'],
  ],
  [
    'a deleted item and a moved one',
    para(
      '<w:del><w:r><w:delText>9</w:delText></w:r></w:del>',
      `<w:numPr>${set('numId', 1)}</w:numPr><w:rPr><w:del/></w:rPr>`,
    ) + item(`<w:moveFrom>${run('9')}</w:moveFrom><w:moveTo>${run('x')}</w:moveTo>`, LISTS.letters),
    ['a. x'],
  ],
  [
    'a change inside an equation',
    para(
      `<m:oMathPara><m:oMath><w:del>${sum('9')}</w:del><w:ins>${sum('x')}</w:ins></m:oMath></m:oMathPara>`,
    ),
    ['$$x$$'],
  ],
  [
    'a field, and direction',
    para(`<w:fldSimple>${run('Figure 1')}</w:fldSimple>`, '<w:bidi/>'),
    ['(rtl) Figure 1'],
  ],
  [
    'merged cells',
    table(
      cell('A', set('gridSpan', 2)),
      cell('b', set('vMerge', 'restart')) + cell('c'),
      cell('', '<w:vMerge/>') + cell('d'),
    ),
    ['| !A>', '| bv | c', '| d'],
  ],
  [
    'a text box',
    para(
      `${run('By')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback><w:pict><v:shape><v:textbox>${box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
    ),
    ['By', 'Boxed'],
  ],
])('Word with %s', async (_, body, lines) => {
  expect(await linesOf(docxOf(body))).toEqual(lines);
});

const of = (name, ...parts) => `<m:${name}>${parts.join('')}</m:${name}>`;
const [e, sub, sup] = ['e', 'sub', 'sup'].map((name) => (text) => of(name, sum(text)));

test.each([
  [of('sSubSup', e('x'), sub('1'), sup('2')), /<msubsup>.*x.*1.*2.*<\/msubsup>/],
  [of('rad', of('deg', sum('3')), e('8')), /<mroot>.*8.*3.*<\/mroot>/],
  [sum('2 3'), /<mn>2<\/mn><mspace.*<mn>3<\/mn>/],
  [of('rad', '<m:deg/>', e('8')), /<msqrt>/],
  [of('nary', of('naryPr', '<m:chr m:val="∑"/>'), sub('i'), sup('n'), e('i')), /<munderover><mo>∑/],
  [
    of('d', of('dPr', '<m:begChr m:val="{"/><m:endChr m:val=""/>'), e('x')),
    /\{<\/mo><mrow><mi>x<\/mi><\/mrow><\/mrow>/,
  ],
  [
    sum('0.') + of('acc', of('accPr', '<m:chr m:val="\u0305"/>'), e('3')),
    /<menclose notation="top">.*3/,
  ],
  [of('borderBox', of('borderBoxPr', '<m:strikeBLTR m:val="1"/>'), e('3')), /updiagonalstrike/],
  [
    of('m', of('mr', e('1'), e('2')), of('mr', e('3'), e('4'))),
    /(<mtr>(<mtd>.*?<\/mtd>){2}<\/mtr>){2}/,
  ],
  [sum('1') + sum('2-a&lt;3.5'), /<mn>12<\/mn><mo>−<\/mo><mi>a<\/mi><mo>&lt;<\/mo><mn>3.5<\/mn>/],
])('the equation %s', async (equation, mathml) => {
  const { reading } = await read(docxOf(para(of('oMath', equation))));
  expect(reading.maths[0].node.attrs.mathml).toMatch(mathml);
});

test("hidden text stays out whichever prefix a file gives Word's names", async () => {
  const xml = strFromU8(
    unzipSync(docxOf(para(run('Q') + run('9', '<w:vanish/>'))))['word/document.xml'],
  );
  const renamed = xml.replace(/\bw(?=[:=])/g, 'ns0');
  expect(await linesOf(docxOf('', { 'word/document.xml': renamed }))).toEqual(['Q']);
});

const compound = (name) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);
const huge = () =>
  Buffer.from(
    docxOf('', { 'word/document.xml': new Uint8Array(MAX_MEGABYTES.text * MEGABYTE + 1) }),
  );

function understated() {
  const bytes = huge();
  const size = Buffer.alloc(4);
  size.writeUInt32LE(MAX_MEGABYTES.text * MEGABYTE + 1);
  for (let at = bytes.indexOf(size); at >= 0; at = bytes.indexOf(size)) bytes.writeUInt32LE(99, at);
  return bytes;
}

function withOneByteChanged() {
  const bytes = Buffer.from(zipSync(unzipSync(docxOf(para('Add 5'))), { level: 0 }));
  bytes.write('6', bytes.indexOf('Add 5') + 4);
  return bytes;
}

test.each([
  ['old.doc', () => compound('WordDocument'), /older format/],
  ['renamed.docx', () => compound('WordDocument'), /older format/],
  ['locked.docx', () => compound('EncryptedPackage'), /encrypted/],
  ['cut.docx', () => docxOf(LESSON).slice(0, 900), /damaged/],
  ['changed.docx', withOneByteChanged, /damaged/],
  [
    'unfinished.docx',
    () => docxOf('', { 'word/document.xml': '<w:document><w:body><w:p>' }),
    /damaged/,
  ],
  ['huge.docx', huge, /Unpacked, its text is larger than the limit of 30 MB/],
  ['understated.docx', understated, /damaged/],
  ['sheet.docx', () => zipSync({ 'xl/workbook.xml': new Uint8Array(1) }), /not a Word document/],
  [
    'secret.docx',
    () => docxOf(para(run('9', '<w:vanish/>'))),
    /nothing that a page can show. Hidden/,
  ],
  ['a.pdf', () => '%PDF', /Only Word/],
  ['empty.md', () => '', /empty/],
  ['latin.md', () => Buffer.from('café', 'latin1'), /Save it as UTF-8/],
  ['deep.html', () => '<div>'.repeat(5000), /nested too deeply/],
])('%s is refused', async (name, make, reason) => {
  await expect(read(make(), name)).rejects.toThrow(reason);
});

test('text is read in the encoding that it declares', async () => {
  expect(await linesOf(Buffer.from('\ufeff# café', 'utf16le'), 'A.MD')).toEqual(['# café']);
  const html = '<meta http-equiv=Content-Type content="text/html; charset=windows-1252">café';
  expect(await linesOf(Buffer.from(html, 'latin1'), 'a.htm')).toEqual(['café']);
});
