// What can be wrong with a page's links and dates, given what they lead to.
import { type Asset, DELETED_STATUS } from '../content/asset.ts';
import {
  availabilityOf,
  type Circumstances,
  DAY_MS,
  reasonsHidden,
} from '../content/availability.ts';
import type { Passage } from '../search/passages.ts';
import { type Reference, referenceOf } from '../search/references.ts';
import type { Schemas } from '../search/setting-purposes.ts';

export const EXPIRY_WARNING_DAYS = 30;

export interface LinkSurroundings {
  schemas: Schemas;
  now: Date;
  appGroups: readonly string[];
  /** Null if there is no such asset, and undefined if the name is one of the host's own. */
  follow(reference: Reference): Asset | null | undefined;
}

/** The links among some passages that lead pupils nowhere. */
export function linkFaults(
  passages: Passage[],
  { schemas, now, appGroups, follow }: LinkSurroundings,
) {
  const faults = passages.flatMap((passage) => {
    const reference = referenceOf(schemas, passage);
    const target = reference && follow(reference);
    if (!reference || target === undefined) return [];
    if (target === null) {
      if (!reference.isCertain) return [];
      return passage.text.startsWith('/')
        ? `It links to ${passage.text}, where there is no page.`
        : 'It names a page that does not exist.';
    }
    if (target.status_id === DELETED_STATUS)
      return `It links to "${target.title}", which is Deleted.`;
    const reasons = reasonsHidden(target, now, {
      appGroups,
      byItself: passage.text.startsWith('/'),
    });
    const why = new Intl.ListFormat('en').format(reasons);
    return why ? `It links to "${target.title}", which pupils do not get: ${why}.` : [];
  });
  return [...new Set(faults)];
}

/** Says so if pupils get an asset now, and soon will not. */
export function expiryOf(asset: Asset, now: Date, known: Circumstances): string | undefined {
  const { closes } = availabilityOf(asset.public_info);
  const isSoon = closes && Number(closes) - Number(now) <= EXPIRY_WARNING_DAYS * DAY_MS;
  if (!isSoon || reasonsHidden(asset, now, known).length > 0) return undefined;
  return `Pupils lose "${asset.title}" after ${asset.public_info.available_until}.`;
}
