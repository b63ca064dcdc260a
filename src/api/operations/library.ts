import type { Operation } from '../operation.ts';

export const libraryOperations = {} as const satisfies Record<string, Operation>;
