import { assetHandlers } from './assets/handlers.ts';
import { commentHandlers } from './comments/handlers.ts';
import { editHandlers } from './edits/handlers.ts';
import type { Handlers } from './handler.ts';
import { pageHandlers } from './pages/handlers.ts';
import { scopeHandlers } from './scopes/handlers.ts';
import { sectionHandlers } from './sections/handlers.ts';
import { sitemapHandlers } from './sitemap/handlers.ts';
import { slugHandlers } from './slugs/handlers.ts';
import { themeHandlers } from './themes/handlers.ts';
import { userHandlers } from './users/handlers.ts';
import { versionHandlers } from './versions/handlers.ts';

/** One handler for each operation of the table. Leaving one out does not compile. */
export const handlers: Handlers = {
  ...assetHandlers,
  ...commentHandlers,
  ...editHandlers,
  ...pageHandlers,
  ...scopeHandlers,
  ...sectionHandlers,
  ...sitemapHandlers,
  ...slugHandlers,
  ...themeHandlers,
  ...userHandlers,
  ...versionHandlers,
};
