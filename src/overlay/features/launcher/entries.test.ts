import { expect, test } from 'vitest';
import { findAdminPage, launcherUrls } from '../../../../mocks/app/admin-tools.ts';
import { seed } from '../../../../mocks/seed/index.ts';
import { readHelp } from '../../../server/team/help/read-help.ts';
import { groupEntries, listEntries, matchesEntry } from './entries.ts';

test.each(['title', 'subtitle', 'description', 'id', 'link', 'url', 'tags', 'info'])(
  'the search reads %s',
  (field) => {
    const entry = { id: 'a', group: 'needle', title: 'A' };
    const value = field === 'tags' ? ['x', 'Néedle'] : 'Néedle';
    expect(
      [entry, { ...entry, [field]: value }].map((each) => matchesEntry(' NEEDLE ', each)),
    ).toEqual([false, true]);
  },
);

test("the host's four pages and the sixteen outside tools are listed", () => {
  const entries = listEntries({ urls: launcherUrls });
  const idsWith = (field) => entries.filter((entry) => entry[field]).map(({ id }) => id);
  expect(entries.flatMap(({ link }) => link ?? [])).toEqual([
    '/admin/create/app',
    '/admin/create/app?prototype=1',
    '/admin/create/video',
    '/admin/create/purchase-order',
  ]);
  expect(idsWith('url')).toEqual([
    'toggles',
    'experiments',
    'asset-creation',
    'bulk-assets',
    'page-builder',
    'lessons',
    'quizzes',
    'series',
    'taxonomy-import',
    'contracts',
    'campaigns',
    'banner-promos',
    'accounts',
    'theme-designer',
    'short-links',
    'partners',
  ]);
  expect(idsWith('deprecated')).toEqual(['banner-promos']);
});

test('a host sets URLs, and adds, replaces and removes entries', () => {
  const entries = listEntries({
    urls: { quizzes: '/q', video: '/upload', partners: false },
    entries: [
      { id: 'rota', group: 'Office', title: 'Rota' },
      { id: 'series', group: 'content', title: 'Playlists' },
    ],
  });
  const byId = Object.fromEntries(entries.map((entry) => [entry.id, entry]));
  expect(byId).toMatchObject({
    quizzes: { url: '/q' },
    video: { link: '/upload' },
    series: { title: 'Playlists' },
  });
  expect(byId.partners).toBeUndefined();
  expect(groupEntries(entries).map(({ title }) => title)).toEqual([
    'Products',
    'Content',
    'Customers',
    'Accounts',
    'Design & Research',
    'Utilities',
    'Office',
  ]);
});

test.each(listEntries({ urls: launcherUrls }))(
  '$id has help, and in the demo leads somewhere for admin',
  async (entry) => {
    const { group, id, panel, link, url, permissions = [] } = entry;
    expect(panel ?? findAdminPage(link ?? url)).toBeDefined();
    expect(seed.permissions.admin).toEqual(expect.arrayContaining(permissions));

    const { markdown } = await readHelp({ group, item: id });
    expect(markdown).toMatch(/^# /);
    for (const [, linkedGroup, item] of markdown.matchAll(/\(\/docs\/(.+?)\/(.+?)\)/g)) {
      await readHelp({ group: linkedGroup, item });
    }
  },
);
