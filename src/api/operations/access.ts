import type { Operation } from '../operation.ts';

export const accessOperations = {} as const satisfies Record<string, Operation>;
