import type { Path } from './paths.ts';

/** Something wrong with a value, worded for the person who has to mend it. */
export interface Problem {
  path: Path;
  message: string;
}
