// HTML and XML as plain objects. No browser parser sees what is pasted or imported, so nothing in it
// is fetched or run, and neither a Content Security Policy nor Trusted Types stands in the way.
import { Parser } from 'htmlparser2';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: Child[];
}

export type Child = Tag | string;

/** Its message tells the editor why a source cannot be taken. */
export class Unreadable extends Error {}

const MAX_DEPTH = 400;

export const tag = (name: string, children: Child[] = [], attributes = {}): Tag => ({
  name,
  attributes,
  children,
});

export const isTag = (child: Child | undefined): child is Tag => typeof child === 'object';

/** Answers a nameless tag that holds all of the source. HTML's names come in lower case. */
export function parseMarkup(source: string, { xmlMode = false } = {}): Tag {
  const root = tag('');
  const open = [root];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > MAX_DEPTH) throw new Unreadable('Its parts are nested too deeply.');
        const opened = tag(name, [], attributes);
        open.at(-1)?.children.push(opened);
        open.push(opened);
      },
      onclosetag: () => void open.pop(),
      ontext(text) {
        const { children } = open.at(-1) ?? root;
        if (typeof children.at(-1) === 'string') children[children.length - 1] += text;
        else children.push(text);
      },
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.write(source);
  if (xmlMode && open.length > 1) throw new Error('The XML is cut short.');
  parser.end();
  return root;
}

export const escapeText = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function writeXml(child: Child): string {
  if (!isTag(child)) return escapeText(child);
  const pairs = Object.entries(child.attributes)
    .filter(([name]) => /^[a-z_][\w:.-]*$/i.test(name))
    .map(([name, value]) => ` ${name}="${escapeText(value)}"`);
  return `<${child.name}${pairs.join('')}>${child.children.map(writeXml).join('')}</${child.name}>`;
}

export const textIn = (child: Child | undefined): string =>
  isTag(child) ? child.children.map(textIn).join('') : (child ?? '');

export const tagsIn = (parent: Tag | undefined) => parent?.children.filter(isTag) ?? [];

export const childOf = (parent: Tag | undefined, name: string) =>
  tagsIn(parent).find((child) => child.name === name);

type Test = string | ((tag: Tag) => boolean);

/** The tags below this one that have a name or pass a test, in order, and not those inside them. */
export function findAll(parent: Tag | undefined, test: Test, found: Tag[] = []): Tag[] {
  for (const child of tagsIn(parent)) {
    if (typeof test === 'string' ? child.name === test : test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export const find = (parent: Tag | undefined, test: Test) => findAll(parent, test).at(0);

export const classesOf = ({ attributes }: Tag) => attributes.class?.split(/\s+/) ?? [];

export const hasClass = (tag: Tag, pattern: RegExp) =>
  classesOf(tag).some((name) => pattern.test(name));
