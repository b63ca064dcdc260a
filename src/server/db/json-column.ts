import type { ColumnType } from 'kysely';

/** Read as a value and written as its JSON text, since `pg` would send an array as a SQL array. */
export type JsonColumn<Value> = ColumnType<Value, string | null, string | null>;
