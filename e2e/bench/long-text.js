import { mathFromLatex } from '../../dist/maths.js';

const WORDS =
  'to add two fractions give them the same denominator and then count how many equal parts you have in all'.split(
    ' ',
  );
const FORMS = [
  (n) => `\\frac{${n}}{${n + 1}}`,
  (n) => `${n}x^2+3x-${n + 2}`,
  (n) => `0.\\overline{${n}}`,
  (n) => `\\sqrt{${n}}\\approx ${Math.sqrt(n).toFixed(2)}`,
  (n) => `\\left(\\frac{${n}}{4}+\\frac{1}{2}\\right)\\times\\frac{\\cancel{3}}{8}`,
];

/** 100 paragraphs of 50 words, and 300 expressions that all differ. One in six has a line of its own. */
export function longText() {
  let count = 0;
  const math = (display) => ({
    type: display ? 'mathBlock' : 'math',
    attrs: mathFromLatex(FORMS[count % FORMS.length](++count), { display }).attrs,
  });
  const words = (length) => ({
    type: 'text',
    text: ` ${Array.from({ length }, (_, index) => WORDS[(count + index) % WORDS.length]).join(' ')} `,
  });
  const content = Array.from({ length: 100 }, (_, index) => {
    const isFollowed = index % 2 === 1;
    const inline = [
      words(15),
      math(),
      words(15),
      math(),
      words(15),
      ...(isFollowed ? [] : [math()]),
      words(5),
    ];
    inline[0].text = inline[0].text.trimStart();
    inline.at(-1).text = inline.at(-1).text.trimEnd();
    return [{ type: 'paragraph', content: inline }, ...(isFollowed ? [math(true)] : [])];
  });
  return { type: 'doc', content: content.flat() };
}
