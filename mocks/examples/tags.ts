// The examples draw the demo's content plainly: one element for each component and each text.

const COMPONENTS: Record<string, string> = { Band: 'section', Card: 'article', Heading: 'h2' };
const TEXTS: Record<string, string> = { title: 'h3', body: 'div' };
const RICH_TEXT: Record<string, string> = {
  doc: 'span',
  paragraph: 'p',
  bulletList: 'ul',
  orderedList: 'ol',
  listItem: 'li',
  table: 'table',
  tableRow: 'tr',
  tableHeader: 'th',
  tableCell: 'td',
};

const lookUp = (tags: Record<string, string>, name: string) =>
  Object.hasOwn(tags, name) ? tags[name] : undefined;

export const tagOfComponent = (name = '') => lookUp(COMPONENTS, name) ?? 'div';
export const tagOfText = (key: string) => lookUp(TEXTS, key) ?? 'span';
export const tagOfRichNode = (type: string) => lookUp(RICH_TEXT, type) ?? 'div';

/** Only such a page needs the style sheet for maths, and its font. */
export const holdsMaths = (sections: unknown) => JSON.stringify(sections).includes('"mathml":');
