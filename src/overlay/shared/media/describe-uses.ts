import type { Client } from '../../../api/index.ts';
import type { Asset } from '../../../model/index.ts';

const MAX_NAMED = 12;

const listOf = (titles: string[], total = titles.length) => {
  const named = titles.slice(0, MAX_NAMED).map((title) => `"${title}"`);
  if (total > named.length) named.push(`${total - named.length} more`);
  return new Intl.ListFormat('en').format(named);
};

/** Where an item is used, in sentences for the question before it is deleted. */
export async function describeUses(client: Client, { id }: Asset): Promise<string> {
  const uses = await client.call('listUsages', { id }).catch(() => undefined);
  if (!uses) return 'The pages that use it could not be found out.';
  const { results, pagination, drafts = [] } = uses;
  const titles = results.map(({ title }) => title);
  const sentences = [
    titles.length > 0 && `It is used in ${listOf(titles, pagination?.total_records)}.`,
    drafts.length > 0 &&
      `It is used in the draft${drafts.length > 1 ? 's' : ''} ${listOf(drafts)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'No page uses it.';
}
