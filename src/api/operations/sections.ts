import * as z from 'zod/mini';
import type { Asset } from '../../model/index.ts';
import { type Operation, record } from '../operation.ts';

export const sectionOperations = {
  /** The assets that exist among `ids`, of any type. A POST, since the list may outgrow a URL. */
  readAssets: {
    method: 'POST',
    path: '/v1/assets/lookup',
    access: 'staff',
    kind: 'read',
    input: z.object({ ids: z.array(z.string()).check(z.maxLength(1000)) }),
    output: z.object({ assets: z.array(record<Asset>()) }),
  },
} as const satisfies Record<string, Operation>;
