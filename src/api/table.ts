import type * as z from 'zod/mini';
import { accessOperations } from './operations/access.ts';
import { assetRecordOperations } from './operations/asset-records.ts';
import { assetOperations } from './operations/assets.ts';
import { commentOperations } from './operations/comments.ts';
import { editOperations } from './operations/edits.ts';
import { helpOperations } from './operations/help.ts';
import { historyOperations } from './operations/history.ts';
import { libraryOperations } from './operations/library.ts';
import { pageOperations } from './operations/pages.ts';
import { productOperations } from './operations/products.ts';
import { sitemapOperations } from './operations/sitemap.ts';
import { teamOperations } from './operations/team.ts';
import { themeOperations } from './operations/themes.ts';
import { userOperations } from './operations/users.ts';
import { versionOperations } from './operations/versions.ts';

/** Every call that the overlay can make. The server must have a handler for each. */
export const operations = {
  ...assetOperations,
  ...assetRecordOperations,
  ...libraryOperations,
  ...accessOperations,
  ...productOperations,
  ...commentOperations,
  ...editOperations,
  ...helpOperations,
  ...historyOperations,
  ...pageOperations,
  ...sitemapOperations,
  ...teamOperations,
  ...themeOperations,
  ...userOperations,
  ...versionOperations,
};

export type OperationName = keyof typeof operations;
export type Input<Name extends OperationName> = z.infer<(typeof operations)[Name]['input']>;
export type Output<Name extends OperationName> = z.infer<(typeof operations)[Name]['output']>;
