import type { RichNode } from '../../../model/index.ts';
import { drawMath } from '../../../model/rich-text/maths/draw-math.ts';
import '../../../model/rich-text/maths/maths.css';
import './expression.css';

const MATHML = 'http://www.w3.org/1998/Math/MathML';
const FONT = 'Acetate Maths';

let hasFont = false;

/** A shadow root cannot declare a font. The page has this one already if it shows maths. */
function addFont() {
  if (hasFont) return;
  hasFont = true;
  if ([...document.fonts].some(({ family }) => family.includes(FONT))) return;
  const url = new URL('./stix-two-math.woff2', import.meta.url);
  document.fonts.add(new FontFace(FONT, `url("${url}")`, { display: 'swap' }));
}

/** Fills `holder` with a maths node as pupils get it, and marks one that cannot be drawn. */
export function drawExpression(holder: HTMLElement, node: RichNode) {
  addFont();
  const drawn = drawMath<Element>(node, (tag, attributes, children) => {
    const element = document.createElementNS(MATHML, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  });
  holder.replaceChildren(drawn);
  holder.dataset.state = typeof drawn !== 'string' ? 'drawn' : drawn.trim() ? 'mistake' : 'empty';
}
