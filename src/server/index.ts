export { ApiError, type User } from '../api/index.ts';
export { type AppOptions, createApp } from './create-app.ts';
export { type Database, type DatabaseSource, openDatabase } from './db/open-database.ts';
export type { IdentityOptions } from './http/identity.ts';
export { type Listener, listen } from './http/listen.ts';
export { readJsonBody } from './http/read-input.ts';
export { serveFiles } from './http/serve-files.ts';
export { type Seed, seedIfEmpty } from './seed.ts';
export { StartupError } from './startup-error.ts';
