import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { reuse } from '../../../model/index.ts';
import { type Box, boxOf, type NodeRef } from '../../host/marked-nodes.ts';
import { lookOfBlocks, lookOfText } from '../../host/text-look.ts';
import { textElementOf } from '../../host/texts.ts';
import { watchLayout } from '../../host/watch-layout.ts';

export interface Cover {
  box: Box;
  look: Record<string, string>;
  /** CSS rules for the blocks of a rich text. */
  blockLooks: string;
  /** A text on one line of its own width, as in a button, grows sideways instead of wrapping. */
  grows: boolean;
}

/** How long a new text may take to be drawn. A host that cannot preview never draws it. */
const PATIENCE_MS = 600;

/**
 * Where a text is and how it looks: undefined while that is not known, and null if the host does not
 * draw it. A text that has been emptied keeps its last place.
 */
export function useCover({ section, node, owner }: NodeRef, textKey: string) {
  const [cover, setCover] = useState<Cover | null>();

  useLayoutEffect(() => {
    let element: Element | undefined;
    let last: Cover | undefined;

    /** Answers the cover if it has changed. A keystroke moves the text at most, and restyles nothing. */
    function measure(isRedrawn: boolean) {
      if (isRedrawn || !element) element = textElementOf({ section, node, owner }, textKey);
      const box = element && boxOf(element);
      if (!element || !box) return undefined;
      const kept = !isRedrawn && box.width === last?.box.width ? last : undefined;
      const next = reuse(last, kept ? { ...kept, box } : coverOf(element, box));
      if (next === last) return undefined;
      last = next;
      return next;
    }

    setCover(measure(true));
    const timer = setTimeout(() => last || setCover(measure(true) ?? null), PATIENCE_MS);
    const stop = watchLayout((isRedrawn) => {
      const changed = measure(isRedrawn);
      // At once, so that the field never trails the page as it scrolls.
      if (changed) flushSync(() => setCover(changed));
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [section, node, owner, textKey]);

  return cover;
}

function coverOf(element: Element, box: Box): Cover {
  const grows =
    getComputedStyle(element).display === 'inline' && element.getClientRects().length === 1;
  const look = {
    ...lookOfText(element),
    ...(grows && { lineHeight: `${box.height}px`, whiteSpace: 'pre' }),
  };
  return { box, look, grows, blockLooks: lookOfBlocks(element) };
}
