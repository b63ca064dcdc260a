// Writes .docx files for tests and the benchmark.
import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: `${OFFICE}/wordprocessingml/2006/main`,
  m: `${OFFICE}/officeDocument/2006/math`,
  r: `${OFFICE}/officeDocument/2006/relationships`,
  wp: `${OFFICE}/drawingml/2006/wordprocessingDrawing`,
  a: `${OFFICE}/drawingml/2006/main`,
  pic: `${OFFICE}/drawingml/2006/picture`,
  mc: `${OFFICE}/markup-compatibility/2006`,
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, name]) => ` xmlns:${prefix}="${name}"`)
  .join('');

export const set = (name, value) => `<w:${name} w:val="${value}"/>`;
export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const para = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
export const heading = (text, level) => para(text, set('pStyle', `Kop${level}`));
export const item = (text, list, depth = 0) =>
  para(text, `<w:numPr>${set('ilvl', depth)}${set('numId', list)}</w:numPr>`);
export const cell = (text, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${para(text)}</w:tc>`;
export const table = (head, ...rows) =>
  `<w:tbl><w:tr><w:trPr><w:tblHeader/></w:trPr>${head}</w:tr>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
export const sum = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
export const fraction = (above, below) =>
  `<m:oMath><m:f><m:num>${sum(above)}</m:num><m:den>${sum(below)}</m:den></m:f></m:oMath>`;
export const drawing = (alt, content) =>
  `<w:r><w:drawing><wp:inline><wp:docPr id="1" name="Drawing" descr="${alt}"/><a:graphic><a:graphicData>${content}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
const picture = (alt) =>
  drawing(alt, '<pic:pic><pic:blipFill><a:blip r:embed="image"/></pic:blipFill></pic:pic>');
const FOOTNOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>';

const style = (type, id, name, rest = '') =>
  `<w:style w:type="${type}" w:styleId="${id}">${set('name', name)}${rest}</w:style>`;
const STYLES = [
  ...[1, 2, 3].map((level) => style('paragraph', `Kop${level}`, `heading ${level}`)),
  style('paragraph', 'Caption', 'caption'),
  style('character', 'Secret', 'Secret', '<w:rPr><w:vanish/></w:rPr>'),
  style('character', 'Answer', 'Answer', set('basedOn', 'Secret')),
  style('paragraph', 'Marking', 'Marking', '<w:rPr><w:vanish/></w:rPr>'),
].join('');

const level = (depth, format, text, start = 1) =>
  `<w:lvl w:ilvl="${depth}">${set('start', start)}${set('numFmt', format)}${set('lvlText', text)}</w:lvl>`;
const DEFINITIONS = [
  level(0, 'lowerLetter', '%1.'),
  level(0, 'decimal', '%1.', 5) + level(1, 'lowerRoman', '%2)'),
  level(0, 'bullet', '\uf0b7'),
  level(0, 'decimal', 'Step %1:') + level(1, 'decimal', '%1.%2'),
];
export const LISTS = { letters: 1, fromFive: 2, bullets: 3, steps: 4, lettersAgain: 5 };
const NUMBERING = [
  ...DEFINITIONS.map(
    (levels, id) => `<w:abstractNum w:abstractNumId="${id}">${levels}</w:abstractNum>`,
  ),
  ...DEFINITIONS.map((_, id) => `<w:num w:numId="${id + 1}">${set('abstractNumId', id)}</w:num>`),
  `<w:num w:numId="5">${set('abstractNumId', 0)}<w:lvlOverride w:ilvl="0">${set('startOverride', 1)}</w:lvlOverride></w:num>`,
].join('');

const part = (name, content) =>
  `<?xml version="1.0"?><w:${name}${NAMESPACES}>${content}</w:${name}>`;
const relations = (targets) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, to]) =>
        `<Relationship Id="${type}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${to}"/>`,
    )
    .join('')}</Relationships>`;

/** `more` adds parts, or replaces them. The picture's part is `word/media/a.png`. */
export function docxOf(body, more = {}) {
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>`,
    '_rels/.rels': relations({ officeDocument: 'word/document.xml' }),
    'word/_rels/document.xml.rels': relations({
      image: 'media/a.png',
      hyperlink: 'https://example.org/halves',
      header: 'header.xml',
    }),
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/styles.xml': part('styles', STYLES),
    'word/numbering.xml': part('numbering', NUMBERING),
    'word/footnotes.xml': part(
      'footnotes',
      `<w:footnote w:id="1">${para(run('Or ') + fraction(2, 4))}</w:footnote>`,
    ),
    ...more,
  };
  const asBytes = ([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ];
  return zipSync(Object.fromEntries(Object.entries(parts).map(asBytes)));
}

export const headerOf = (text) => ({ 'word/header.xml': part('hdr', para(text)) });

/** One of each thing that an import has to keep, settle or leave out. */
export const LESSON = [
  heading('Halves and quarters', 1),
  para(
    run('Shade ') +
      fraction(1, 2) +
      run(' of the bar.') +
      FOOTNOTE +
      run(' Answer: 9', '<w:vanish/>'),
  ),
  heading('Try it', 2),
  item('A square', LISTS.letters),
  item('A triangle', LISTS.letters),
  item('Fold it', LISTS.fromFive),
  item('Cut it', LISTS.fromFive),
  para(picture('A bar in two halves')),
  para('Two equal parts', set('pStyle', 'Caption')),
  table(
    cell('Part') + cell('Mass'),
    cell('Half') + cell(run('5 ') + run('m', '<w:rFonts w:ascii="Symbol"/>') + run('g')),
  ),
  para(
    `<w:del><w:r><w:delText>Ignore</w:delText></w:r></w:del><w:ins>${run('Read ')}</w:ins>` +
      `<w:hyperlink r:id="hyperlink">${run('more')}</w:hyperlink><w:r><w:commentReference w:id="1"/></w:r>`,
  ),
].join('');
