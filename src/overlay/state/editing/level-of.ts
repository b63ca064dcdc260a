import { type ComposedPage, LEVELS, type Level } from '../../../model/index.ts';

/** The level at which a page or a section is part of `page`, if it is. */
export function levelOf(page: ComposedPage | undefined, id: string): Level | undefined {
  return (
    LEVELS.find((level) => page?.levels[level] === id) ??
    page?.sections.find((section) => section.id === id)?.level
  );
}
