import type { Json } from '../../json/json.ts';
import { referencesIn } from '../token-references.ts';

export interface TokenFile {
  name: string;
  text: string;
}

/** A row of a theme that needs no conversion, and its position there. */
export type ExactRow = { at: number; css: string };

/** A token as its file gives it. */
export interface SourceToken {
  file: string;
  /** The Tokens Studio set that holds it. */
  set?: string;
  path: string[];
  type?: string;
  value?: Json;
  /** A Tokens Studio colour modifier. */
  modifier?: Json;
  /** A colour's opacity, where it is written beside the value. */
  alpha?: Json;
  /** Stands in for `value`. There are several where a theme repeats the name. */
  exact?: ExactRow[];
  /** Why it could not be read. */
  fault?: string;
}

/** Its message is the reason, for the designer, why one token is left out. */
export class Unconvertible extends Error {}

export function refuse(reason: string): never {
  throw new Unconvertible(reason);
}

/** The path joined by "-". So is whatever a name cannot hold, and `$root` stands for its group. */
export function nameOf(path: readonly string[]): string {
  const words = path.filter((word) => word !== '$root');
  return `$${words.join('-').replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')}`;
}

const ALIAS_OR_STRING =
  /"[^"]*"|'[^']*'|\{([^{}]+)\}(-|%|[a-z]+)?|\$([\p{L}\p{M}\p{N}_-]+(?:\.[\p{L}\p{M}\p{N}_-]+)*)/gu;

/**
 * Writes `{color.brand}`, and the older `$color.brand`, as `$color-brand`. A unit or a minus straight
 * after the brace would lengthen the name, so it becomes arithmetic.
 */
export function respellAliases(text: string): string {
  return text.replace(ALIAS_OR_STRING, (match, braced?: string, after?: string, bare?: string) => {
    const path = (braced ?? bare)?.trim();
    if (!path) return match;
    const name = nameOf(path.split('.'));
    if (!after) return name;
    return after === '-' ? `${name} - ` : `(${name} * 1${after})`;
  });
}

/** The names that a value refers to, at any depth. */
export function aliasesIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return referencesIn(respellAliases(value));
  return typeof value === 'object' && value ? Object.values(value).flatMap(aliasesIn) : [];
}
