import { isObject, type Json } from '../../../model/index.ts';
import { countOf } from '../../ui/count-of.ts';

/** A scope's data in a few words. */
export function summarize(data: Json | undefined): string {
  if (data === undefined) return 'Not loaded';
  if (data === null) return 'Nothing found';
  if (Array.isArray(data)) return countOf(data.length, 'item');
  return isObject(data) ? Object.keys(data).join(', ') : String(data);
}
