import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { LEVEL_NAMES, nameOf } from '../../model/index.ts';
import type { Box } from '../host/marked-nodes.ts';
import { catalogueAtom } from '../state/catalogue.ts';
import { refOf } from '../state/editing/subject.ts';
import type { Subject } from '../state/manifest.ts';
import { useBoxes } from './use-boxes.ts';
import './node-outline.css';

const TAG_HEIGHT = 28;
const SHORT_NODE = 160;
const FRAME_GAP = 4;

interface NodeOutlineProps {
  subject: Subject;
  look: 'hovered' | 'selected';
  /** Before the name. */
  grip?: ReactNode;
  /** Buttons for the tag. */
  children?: ReactNode;
}

/** Frames a node wherever it is drawn, and tags it with its name and the level that owns it. */
export function NodeOutline({ subject, look, grip, children }: NodeOutlineProps) {
  const { node, placement } = subject;
  const name = nameOf(useAtomValue(catalogueAtom), node);
  const boxes = useBoxes(refOf(subject));

  return boxes.map((box, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the boxes of one node differ only in their order
    <div key={index} className="node-outline" data-look={look} style={withinWindow(box)}>
      {index === 0 && (
        <div className="node-tag row" style={{ top: tagTop(box), translate: tagShift(box) }}>
          {grip}
          <strong className="truncate">{name}</strong>
          <span>{LEVEL_NAMES[placement.level]}</span>
          {children}
        </div>
      )}
    </div>
  ));
}

/** The tag stands above its node. With no room there, it goes under a short one and inside a tall one. */
function tagTop({ top, height }: Box): number | undefined {
  if (top >= TAG_HEIGHT) return undefined;
  return top + height < SHORT_NODE ? height + FRAME_GAP + 1 : Math.max(-top, 0);
}

/** Moves the tag left by as much as would stand out of the page, where a dock would hide its buttons. */
function tagShift({ left }: Box): string {
  const room = document.documentElement.getBoundingClientRect().right - left;
  return `min(0px, ${room}px - 100%)`;
}

/** The frame stands a little outside its box, which a node as wide as the page has no room for. */
function withinWindow(box: Box): Box {
  const isFullWidth = box.width >= document.documentElement.offsetWidth - FRAME_GAP;
  return isFullWidth
    ? { ...box, left: box.left + FRAME_GAP, width: box.width - 2 * FRAME_GAP }
    : box;
}
