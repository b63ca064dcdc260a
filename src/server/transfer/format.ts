// An export is JSON Lines: a header, then each table's heading and rows, then the uploaded files, then a checksum.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';

export const FORMAT = 'acetate-export';
export const FORMAT_VERSION = 1;

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  /** The last migration that the database had had. */
  migration: z.string(),
  date: z.string(),
  /** In all tables together. */
  rows: z.int(),
});
export const heading = z.object({ table: z.string(), columns: z.array(z.string()) });
/** Each value as PostgreSQL writes it, which keeps key order in JSON and microseconds in dates. */
export const row = z.array(z.nullable(z.string()));
/** The next stretch of the uploaded file with that hash, in base 64. */
export const piece = z.object({ file: z.string(), data: z.string() });
export const trailer = z.object({ sha256: z.string() });

export type Header = z.infer<typeof header>;
export type Heading = z.infer<typeof heading>;
export type Piece = z.infer<typeof piece>;
export type Row = z.infer<typeof row>;

export type OnProgress = (done: number, total: number, table: string) => void;

/** Sums up what the lines say rather than their bytes, so that line ends and spacing do not count. */
export class Checksum {
  readonly #hash = createHash('sha256');

  add(line: Header | Heading | Row | Piece): void {
    const entries = Array.isArray(line) ? line : Object.entries(line).sort();
    this.#hash.update(JSON.stringify(entries));
  }

  finish(): string {
    return this.#hash.digest('hex');
  }
}
