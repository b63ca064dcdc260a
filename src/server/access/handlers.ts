import type { Handlers } from '../handler.ts';

export const accessHandlers = {} satisfies Partial<Handlers>;
