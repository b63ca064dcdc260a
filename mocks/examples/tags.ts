// The examples draw the demo's content plainly: one element for each component and each text.

const COMPONENTS: Record<string, string> = { Band: 'section', Card: 'article', Heading: 'h2' };
const TEXTS: Record<string, string> = { title: 'h3', body: 'div' };
const RICH_TEXT: Record<string, string> = {
  paragraph: 'p',
  bulletList: 'ul',
  orderedList: 'ol',
  listItem: 'li',
};

const lookUp = (tags: Record<string, string>, name: string) =>
  Object.hasOwn(tags, name) ? tags[name] : undefined;

export const tagOfComponent = (name = '') => lookUp(COMPONENTS, name) ?? 'div';
export const tagOfText = (key: string) => lookUp(TEXTS, key) ?? 'span';
export const tagOfRichNode = (type: string) => lookUp(RICH_TEXT, type) ?? 'div';
