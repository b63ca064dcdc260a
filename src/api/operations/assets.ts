import * as z from 'zod/mini';
import type { AssetStatus } from '../../model/index.ts';
import { noInput, type Operation, record } from '../operation.ts';

export const assetOperations = {
  listStatuses: {
    method: 'GET',
    path: '/v1/assets/statuses',
    access: 'staff',
    kind: 'read',
    input: noInput,
    output: z.object({ statuses: z.array(record<AssetStatus>()) }),
  },
} as const satisfies Record<string, Operation>;
