export * from './api-error.ts';
export * from './client.ts';
export { type Access, hasBody, isPermitted, type Operation } from './operation.ts';
export { refusal as refusalSchema, step as stepSchema } from './operations/edits.ts';
export type { User } from './operations/users.ts';
export * from './table.ts';
