import type { Handlers } from '../../http/handler.ts';
import { appConfigHandlers } from './app-configs.ts';
import { familyHandlers } from './families.ts';
import { mediaGroupHandlers } from './media-groups.ts';
import { skuHandlers } from './skus.ts';

export const productHandlers = {
  ...appConfigHandlers,
  ...familyHandlers,
  ...mediaGroupHandlers,
  ...skuHandlers,
} satisfies Partial<Handlers>;
