import { sql } from 'kysely';
import { type Asset, DELETED_STATUS, isSection, type PagePlan } from '../../model/index.ts';
import type { Db } from '../db/tables.ts';

/** How many pages show the plan's template, and each section that more than one page lists. */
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

    union all

    select template.id, count(page.id)::int
    from assets template
    join assets page on page.status_id <> ${DELETED_STATUS} and (
      page.template_id = template.id
      or (
        (page.product_id, page.subtype_id) = (template.product_id, template.subtype_id)
        and page.template_kind = 'auto'
        and template.position = (
          select min(position) from assets rival
          where (rival.product_id, rival.subtype_id) = (template.product_id, template.subtype_id)
            and rival.template_kind = 'template'
            and rival.status_id <> ${DELETED_STATUS}
        )
      )
    )
    where template.id = ${plan.levels.template ?? null}
    group by template.id
  `.execute(db);
  return Object.fromEntries(rows.map(({ id, pages }) => [id, pages]));
}
