// Short ways to write nodes and rich text, for the catalogue's examples and the seed.
import type { JsonObject, NodeSketch, RichNode, RichText } from 'acetate-editor/model';

type Parts = { settings?: JsonObject; text?: JsonObject; slots?: Record<string, NodeSketch[]> };

export function sketch(component: string, { settings, text, slots }: Parts = {}): NodeSketch {
  return {
    settings: { component, ...settings },
    ...(text && { text }),
    ...(slots && { slotMap: slots }),
  };
}

export const heading = (text: string, level = 2) =>
  sketch('Heading', { settings: { level }, text: { text } });

export const text = (words: string, look?: 'lead' | 'eyebrow') =>
  sketch('Text', { settings: look && { look }, text: { text: words } });

export const button = (label: string, url: string, look?: 'quiet') =>
  sketch('Button', { settings: { to: { url }, ...(look && { look }) }, text: { label } });

export const navLink = (label: string, href: string) =>
  sketch('NavLink', { settings: { href }, text: { label } });

export const card = (title: string, body: string, settings?: JsonObject) =>
  sketch('Card', { settings, text: { title, body } });

export const callout = (tone: string, title: string, body: string) =>
  sketch('Callout', { settings: { tone }, text: { title, body } });

export const image = (name: string, alt: string, caption = '') =>
  sketch('Image', { settings: { src: `/demo/assets/${name}.svg` }, text: { alt, caption } });

export const band = (content: NodeSketch[], settings?: JsonObject) =>
  sketch('Band', { settings, slots: { content } });

export const hero = (content: NodeSketch[], settings?: JsonObject) =>
  sketch('Hero', { settings, slots: { content } });

export const columns = (...items: NodeSketch[]) =>
  sketch('Columns', { settings: { count: items.length }, slots: { items } });

export const row = (...items: NodeSketch[]) => sketch('Row', { slots: { items } });

export const rows = (...items: NodeSketch[]) => sketch('Rows', { slots: { items } });

export const tab = (label: string, ...content: NodeSketch[]) =>
  sketch('Tab', { text: { label }, slots: { content } });

export const tabs = (...items: NodeSketch[]) => sketch('Tabs', { slots: { tabs: items } });

export const accordionItem = (title: string, answer: string) =>
  sketch('AccordionItem', { text: { title }, slots: { content: [text(answer)] } });

export const accordion = (answers: Record<string, string>) =>
  sketch('Accordion', {
    slots: { items: Object.entries(answers).map((pair) => accordionItem(...pair)) },
  });

export const term = (word: string, meaning: string) =>
  sketch('VocabularyTerm', { text: { term: word, meaning } });

export const vocabulary = (meanings: Record<string, string>) =>
  sketch('VocabularyList', {
    slots: { terms: Object.entries(meanings).map((pair) => term(...pair)) },
  });

/** The choice that starts with `*` is the right one. */
export const question = (words: string, choices: string[], explanation: string) =>
  sketch('QuizQuestion', {
    settings: {
      choices: choices.map((choice) => ({
        label: choice.replace(/^\*/, ''),
        correct: choice.startsWith('*'),
      })),
    },
    text: { question: words, explanation },
  });

export const quiz = (...questions: NodeSketch[]) =>
  sketch('Quiz', {
    text: {
      title: 'Check yourself',
      passed: 'Well done!',
      missed: 'Read the notes under each question, then have another go.',
    },
    slots: { questions },
  });

export const richText = (...content: RichNode[]) => {
  const body: RichText = { format: 'proseMirror', doc: { type: 'doc', content } };
  return sketch('RichText', { text: { body } });
};

/** Words between asterisks are bold. */
export const paragraph = (words: string): RichNode => ({
  type: 'paragraph',
  content: words
    .split('*')
    .map(
      (part, index): RichNode => ({
        type: 'text',
        text: part,
        ...(index % 2 === 1 && { marks: [{ type: 'bold' }] }),
      }),
    )
    .filter((part) => part.text !== ''),
});

export const list = (type: 'bulletList' | 'orderedList', ...items: string[]): RichNode => ({
  type,
  content: items.map((item) => ({ type: 'listItem', content: [paragraph(item)] })),
});

export const quote = (words: string): RichNode => ({
  type: 'blockquote',
  content: [paragraph(words)],
});

/** The first row is the header. */
export const table = (...lines: string[][]): RichNode => ({
  type: 'table',
  content: lines.map((cells, index) => ({
    type: 'tableRow',
    content: cells.map((cell) => ({
      type: index === 0 ? 'tableHeader' : 'tableCell',
      content: [paragraph(cell)],
    })),
  })),
});
