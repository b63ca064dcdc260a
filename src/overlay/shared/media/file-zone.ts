// A part of the overlay that takes dropped and pasted files itself, in place of the page.
import { useLayoutEffect, useRef } from 'react';
import type { Point } from '../../ui/follow-pointer.ts';

/** A paste has no point. */
type Take = (files: File[], point?: Point) => void;

const ZONE = '[data-takes-files]';
const takers = new WeakMap<Element, Take>();

/** Spread what it answers on the zone's element. */
export function useFileZone(take: Take) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) takers.set(ref.current, take);
  });
  return { ref, 'data-takes-files': true };
}

/** The zone around an element, or the one that fills its dialog or panel. */
export function findFileZone(target: Element | undefined): Element | undefined {
  const frame = target?.closest(`${ZONE}, dialog, [data-panel]`);
  const zone = frame?.matches(ZONE)
    ? frame
    : frame?.querySelector(`:scope > ${ZONE}, :scope > .dialog-body > ${ZONE}`);
  return zone && takers.has(zone) ? zone : undefined;
}

export const handToZone = (zone: Element, files: File[], point?: Point) =>
  takers.get(zone)?.(files, point);
