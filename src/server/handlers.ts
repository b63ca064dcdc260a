import { accessHandlers } from './access/handlers.ts';
import { assetHandlers } from './assets/handlers.ts';
import { catalogHandlers } from './catalog/handlers.ts';
import { commentHandlers } from './comments/handlers.ts';
import { editHandlers } from './edits/handlers.ts';
import type { Handlers } from './handler.ts';
import { readHelp } from './help/read-help.ts';
import { libraryHandlers } from './library/handlers.ts';
import { pageHandlers } from './pages/handlers.ts';
import { scopeHandlers } from './scopes/handlers.ts';
import { sitemapHandlers } from './sitemap/handlers.ts';
import { slugHandlers } from './slugs/handlers.ts';
import { teamHandlers } from './team/handlers.ts';
import { themeHandlers } from './themes/handlers.ts';
import { userHandlers } from './users/handlers.ts';
import { versionHandlers } from './versions/handlers.ts';

/** One handler for each operation of the table. Leaving one out does not compile. */
export const handlers: Handlers = {
  ...assetHandlers,
  ...libraryHandlers,
  ...accessHandlers,
  ...catalogHandlers,
  ...commentHandlers,
  ...editHandlers,
  ...pageHandlers,
  ...scopeHandlers,
  ...sitemapHandlers,
  ...slugHandlers,
  ...teamHandlers,
  ...themeHandlers,
  ...userHandlers,
  ...versionHandlers,
  readHelp,
};
