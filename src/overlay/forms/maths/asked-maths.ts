import type { ClipboardEvent } from 'react';
import type { Pasted } from '../../shared/paste/pasted.ts';

/** Why a plain field gives way to the editor that holds maths, and what was selected in it. */
export interface AskedMaths
  extends Partial<Pick<HTMLInputElement, 'selectionStart' | 'selectionEnd'>> {
  /** Without it, a new expression is wanted. */
  pasted?: Pasted;
}

const HOLDS_MATHS = /<(\w+:)?o?math\b|data-latex|data-mathml|math\/tex|mwe-math/i;

/** Takes over a paste of maths into a plain field, where one half would arrive as "12". */
export function takePastedMaths(event: ClipboardEvent): AskedMaths | undefined {
  const { target: field, clipboardData } = event;
  const html = clipboardData.getData('text/html');
  const isPlain = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isPlain || field.readOnly || !HOLDS_MATHS.test(html)) return undefined;
  event.preventDefault();
  const { selectionStart, selectionEnd } = field;
  return {
    selectionStart,
    selectionEnd,
    pasted: { html, text: clipboardData.getData('text/plain') },
  };
}
