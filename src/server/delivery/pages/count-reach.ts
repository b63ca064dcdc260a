import { sql } from 'kysely';
import { type Asset, DELETED_STATUS, isSection, type PagePlan } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

/** Counting further would make a page read slower as the site grows. */
const MAX_TEMPLATE_USES = 1000;

/**
 * How many pages show each section that more than one page lists, and the plan's template. A template
 * with too many to count is left out.
 */
export async function countReach(
  db: Db,
  plan: PagePlan,
  assets: Asset[],
): Promise<Record<string, number>> {
  const sectionIds = assets.filter(isSection).map((section) => section.id);
  const { rows } = await sql<{ id: string; pages: number }>`
    select section_id as id, count(*)::int as pages
    from assets, unnest(section_ids) as section_id
    where section_ids && ${sectionIds}::text[]
      and section_id = any(${sectionIds}::text[])
      and status_id <> ${DELETED_STATUS}
    group by section_id
    having count(*) > 1
  `.execute(db);

  const template = assets.find(({ id }) => id === plan.levels.template);
  const uses = template ? await countUses(db, template) : 0;
  if (template && uses > 0 && uses <= MAX_TEMPLATE_USES)
    rows.push({ id: template.id, pages: uses });
  return Object.fromEntries(rows.map(({ id, pages }) => [id, pages]));
}

/** The pages that name the template and, if it is its subtype's first, those that name none. */
async function countUses(db: Db, { id, product_id, subtype }: Asset): Promise<number> {
  const pages = db.selectFrom('assets').where('status_id', '!=', DELETED_STATUS);
  const ofKind = (template_kind: string) =>
    pages
      .where((row) => row.and({ product_id, subtype_id: subtype.id, template_kind }))
      .orderBy('position');

  const naming = pages
    .select('position')
    .where('template_id', '=', id)
    .limit(MAX_TEMPLATE_USES + 1);
  const automatic = ofKind('auto')
    .select('position')
    .where(ofKind('template').select('id').limit(1), '=', id)
    .limit(MAX_TEMPLATE_USES + 1);
  const { rows } = await sql<{ uses: number }>`
    select count(*)::int as uses from (${naming} union all ${automatic}) as pages
  `.execute(db);
  return rows[0]?.uses ?? 0;
}
