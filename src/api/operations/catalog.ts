import type { Operation } from '../operation.ts';

export const catalogOperations = {} as const satisfies Record<string, Operation>;
