import { Marked, type TokenizerAndRendererExtension } from 'marked';
import markedFootnote from 'marked-footnote';
import { escapeText } from './markup.ts';
import { Notes } from './notes.ts';
import { type Reading, readHtml } from './read-html.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n([\w-]+:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const HTML_TAG =
  /<!--|<\/?(a|abbr|article|aside|audio|b|big|blockquote|br|button|caption|center|cite|code|col|colgroup|d[dlt]|del|details|div|em|embed|fig(caption|ure)|font|footer|form|h[1-6r]|header|i|iframe|img|input|ins|kbd|label|li|mark|math|m[inos]|m(frac|row|sqrt|root|su[bp]|subsup|text|table|t[dr]|over|under|underover|space|style|enclose)|semantics|annotation|nav|object|[ou]l|p|path|picture|pre|q|r[pt]|ruby|s|samp|script|section|small|source|span|strike|strong|style|su[bp]|summary|svg|table|t(body|foot|head|[dhrt])|u|var|video|wbr)[\s/>]/i;

const DISPLAY = [
  /^\$\$((?:[^$\\]|\\[\s\S])+)\$\$/,
  // Without a sign of maths in it, `\[1\]` is a pair of escaped brackets.
  /^\\\[(?=[^\]]*?(?:[=^_+]|\\[a-z]))([\s\S]+?)\\\]/,
];
const INLINE = [
  /^\$`([^`]+)`\$/,
  // Pandoc's rule: no space inside either sign, and no digit after. So "$5 and $10" is money.
  // So is a number that plain words follow, as in "$5 or US$ 6".
  /^\$(?!\s|\d[\d.,]* [a-z]{2,} [^$\\=^]*\$)((?:[^$\\`]|\\[\s\S])+)(?<!\s)\$(?!\d)/,
  /^\\\(([\s\S]+?)\\\)/,
];

const asTag = (latex: string, isDisplay: boolean) =>
  `<span class="${isDisplay ? 'display' : ''}" data-latex="${escapeText(latex)}"></span>`;

function mathsAt(level: 'block' | 'inline'): TokenizerAndRendererExtension {
  const patterns = level === 'block' ? DISPLAY : [...DISPLAY, ...INLINE];
  return {
    name: `${level}Maths`,
    level,
    ...(level === 'inline' && { start: (source: string) => source.match(/\$|\\[([]/)?.index }),
    tokenizer(source) {
      for (const pattern of patterns) {
        const [raw, latex] = pattern.exec(source) ?? [];
        if (raw) return { type: `${level}Maths`, raw, latex, isDisplay: DISPLAY.includes(pattern) };
      }
      return undefined;
    },
    renderer: ({ latex, isDisplay }) => asTag(latex, isDisplay),
  };
}

/** GitHub's Markdown, with footnotes and maths. */
export function readMarkdown(source: string): Reading {
  const notes = new Notes();
  const text = source.replace(/\r\n?/g, '\n');
  const [head = '', matter = ''] = FRONT_MATTER.exec(text) ?? [];
  const title = /^title:[ \t]*(["']?)(.*?)\1[ \t]*$/m.exec(matter)?.[2];
  for (const [, key] of matter.matchAll(/^(?!title:)([\w-]+):/gm)) notes.add('frontMatter', key);

  const marked = new Marked(markedFootnote({ refMarkers: true, footnoteDivider: true }), {
    extensions: [mathsAt('block'), mathsAt('inline')],
    renderer: {
      code: ({ lang, text }) => lang === 'math' && asTag(text, true),
      html({ text }) {
        for (const [, words] of text.matchAll(/<!--([\s\S]*?)-->/g)) notes.add('comment', words);
        // In "List<String>" or "<your name>", the brackets are words.
        return HTML_TAG.test(text) ? text : escapeText(text);
      },
    },
  });
  const html = marked.parse(text.slice(head.length), { async: false });
  for (const [, label = ''] of text.matchAll(/^\[\^([^\]\n]+)\]:/gm)) {
    const isUsed = html.includes(`<li id="footnote-${encodeURIComponent(label)}"`);
    if (isUsed) notes.add('footnote');
    else if (!html.includes(`[^${label}]:`)) notes.add('unusedNote', label);
  }
  return { ...readHtml(html, notes), title };
}
