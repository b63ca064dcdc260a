import { expect, test } from 'vitest';
import { findAdminPage, launcherUrls } from '../../../mocks/app/admin-tools.ts';
import { seed } from '../../../mocks/seed/index.ts';
import { readHelp } from '../../server/help/read-help.ts';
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
