import type { JsonObject } from './json.ts';
import { isEqual } from './json.ts';
import type { Path } from './paths.ts';
import { readPath } from './paths.ts';

/** Something wrong with a value, worded for the person who has to mend it. */
export interface Problem {
  path: Path;
  message: string;
}

/** The problems of `after`, less those that `before` had at a key that has not changed. */
export function findNewProblems(
  findProblems: (value: JsonObject) => Problem[],
  before: JsonObject,
  after: JsonObject,
): Problem[] {
  const earlier = findProblems(before);
  return findProblems(after).filter(
    (problem) =>
      !earlier.some((each) => isEqual(each, problem)) ||
      !isEqual(readPath(before, problem.path), readPath(after, problem.path)),
  );
}
