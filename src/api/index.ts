export * from './access.ts';
export * from './api-error.ts';
export * from './client.ts';
export * from './method.ts';
export type { Operation } from './operation.ts';
export type { RefusalDetails } from './operations/edits.ts';
export type { User } from './operations/users.ts';
export * from './table.ts';
