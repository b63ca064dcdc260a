import type { Handlers } from '../handler.ts';

export const catalogHandlers = {} satisfies Partial<Handlers>;
