import { customAlphabet } from 'nanoid';

const randomId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 20);

/** A random id that is safe in URLs and attributes. Works on plain HTTP pages too. */
export function newId(): string {
  return randomId();
}
