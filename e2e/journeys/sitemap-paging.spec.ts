import { sql } from 'kysely';
import { expect, test } from '../support/test.ts';

test("a long group and a page's long content are read page by page", async ({
  page,
  overlay,
  demo,
}) => {
  await sql`
    insert into assets
    select copy.* from assets model, generate_series(1, 402) number, json_populate_record(model, json_build_object(
      'id', 'copy' || number, 'title', 'Copy ' || number, 'position', nextval('assets_position_seq')
    )) copy
    where model.id = 'about';
    insert into asset_links select 'copy402', 'copy' || number, 'child', number from generate_series(1, 201) number
  `.execute(demo.db);
  await overlay.open('/');
  await overlay.press('Sitemap');
  const sitemap = overlay.panel('sitemap');
  const list = (name) => sitemap.getByRole('list', { name, exact: true });
  const next = sitemap.getByRole('button', { name: 'Next page' });

  await expect(list('Unlinked').getByRole('listitem')).toHaveCount(200);
  await next.click();
  await list('Unlinked').getByText('Copy 402').click();

  await expect(sitemap.getByRole('tab', { name: 'Content' })).toContainText('201');
  await next.click();
  await sitemap.getByRole('button', { name: 'Unlink Copy 201' }).click();
  await page.getByRole('button', { name: 'Unlink', exact: true }).click();
  await expect(list('Content').getByRole('listitem')).toHaveCount(200);
  await expect(next).toHaveCount(0);
});
