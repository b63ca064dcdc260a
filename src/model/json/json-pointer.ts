import { percentDecode } from '../pages/urls.ts';
import { own } from './json.ts';

/** The keys in a JSON Pointer such as `#/definitions/steps`. */
export function splitPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => percentDecode(key).replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Follows one key of a pointer, into an object or an array. */
export function stepInto(holder: unknown, key: string): unknown {
  return own(holder as Record<string, unknown> | undefined, key);
}
