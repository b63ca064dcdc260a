// Finds the one true source of an expression among the several forms in which a page draws it.
import { type Child, find, hasClass, isTag, type Tag, textIn, writeXml } from './markup.ts';
import { isEquation, mathmlFromOmml } from './omml.ts';

export type Expression = ({ latex: string } | { markup: string }) & { display: boolean };

const DRAWN =
  /^(katex(-display)?|mwe-math-element|MathJax(_(Display|CHTML|SVG|SVG_Display|MathML))?|MJXc-display)$/;
const DISPLAY =
  /^(katex-display|mwe-math-\S*(display|block)|MathJax\S*_Display|MJXc-display|display)$/;
const TEX_IN_TEXT = /\\\(([\s\S]+?)\\\)|\\\[([\s\S]+?)\\\]|\$\$([\s\S]+?)\$\$/g;

const isMathml = ({ name }: Tag) => /^(\w+:)?math$/.test(name);
const isScript = ({ name, attributes }: Tag) =>
  name === 'script' && /^math\/tex/.test(attributes.type ?? '');
const isFallback = (tag: Tag) => tag.name === 'img' && hasClass(tag, /^(mwe-math-fallback|latex$)/);

/** Whether a tag is a drawing of maths, whose own words are in no order that could be read. */
export const drawsMaths = (tag: Tag) => tag.name === 'mjx-container' || hasClass(tag, DRAWN);

/** The expressions that a tag stands for, or undefined if it is no maths or has lost its source. */
export function expressionsOf(tag: Tag): Expression[] | undefined {
  const { attributes } = tag;
  const display =
    ['block', 'true'].includes(attributes.display ?? '') ||
    /mode=display/.test(attributes.type ?? '') ||
    hasClass(tag, DISPLAY);
  const fromLatex = (latex: string, isBlock = display) => [
    // Wikipedia wraps every expression so.
    {
      latex: latex.trim().replace(/^\{\\(?:display|text)style\s+([\s\S]*)\}$/, '$1'),
      display: isBlock,
    },
  ];

  if (isEquation(tag)) return mathmlFromOmml(tag).flatMap((math) => expressionsOf(math) ?? []);
  if (isMathml(tag)) {
    const isWikipedias = /^\{\\(display|text)style\s/.test(attributes.alttext ?? '');
    return isWikipedias
      ? fromLatex(attributes.alttext ?? '')
      : [{ markup: writeXml(tag), display }];
  }
  if (isScript(tag)) return fromLatex(textIn(tag));
  if (isFallback(tag) && attributes.alt) return fromLatex(attributes.alt);
  if (attributes['data-latex'])
    return fromLatex(attributes['data-latex'], display || tag.name === 'div');
  if (attributes['data-mathml']) {
    const markup = attributes['data-mathml'];
    return [{ markup, display: display || /^<math[^>]*display="block"/.test(markup) }];
  }
  // Pandoc leaves the LaTeX for a script to draw.
  if (hasClass(tag, /^math$/) && /^\s*\\[([]/.test(textIn(tag)))
    return splitAtTex(textIn(tag)).filter((part) => typeof part !== 'string');
  if (!drawsMaths(tag)) return undefined;

  const holdsSource = (inner: Tag) =>
    isMathml(inner) ||
    isFallback(inner) ||
    Boolean(inner.attributes['data-latex'] ?? inner.attributes['data-mathml']);
  const source = find(tag, holdsSource);
  return (source && expressionsOf(source))?.map((each) => ({
    ...each,
    display: display || each.display,
  }));
}

/** MathJax 2 puts a preview and a drawing before the script that holds the LaTeX. */
export function withoutDoubles(children: Child[]): Child[] {
  return children.filter((child, index) => {
    if (!isTag(child)) return true;
    if (hasClass(child, /^MathJax_Preview$/)) return false;
    const next = children[index + 1];
    return !(isTag(next) && isScript(next) && drawsMaths(child));
  });
}

/** A text of a page that has MathJax or KaTeX draw its LaTeX, as words and expressions. */
export function splitAtTex(text: string): (string | Expression)[] {
  const parts: (string | Expression)[] = [];
  let at = 0;
  for (const { 0: whole, 1: inline, 2: bracketed, 3: dollars, index } of text.matchAll(
    TEX_IN_TEXT,
  )) {
    const latex = (inline ?? bracketed ?? dollars ?? '').trim();
    parts.push(text.slice(at, index), { latex, display: inline === undefined });
    at = index + whole.length;
  }
  return [...parts, text.slice(at)];
}
