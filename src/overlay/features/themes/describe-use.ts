import type { ThemeSummary } from '../../../api/operations/themes.ts';
import { countOf } from '../../ui/count-of.ts';

export function describeUse({ page_count }: Pick<ThemeSummary, 'page_count'>): string {
  return page_count === 0 ? 'not in use' : `on ${countOf(page_count, 'page')}`;
}
