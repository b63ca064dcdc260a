import type { Handlers } from '../handler.ts';

export const libraryHandlers = {} satisfies Partial<Handlers>;
