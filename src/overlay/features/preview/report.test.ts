import { expect, test } from 'vitest';
import { writeReport } from './report.ts';

const report = {
  title: 'A *starred* <b>page</b>',
  url: 'https://app.test/lesson/1?q=moon',
  viewport: 'Phone, 375 px wide',
  mode: 'preview',
  trials: [],
  themes: ['Root: Day', 'Page: No Theme'],
  node: { path: ['Page', 'Hero'], json: { id: 'n', text: { title: '\n```\n' } } },
  findings: [{ kind: 'binding', message: 'Two\nlines', where: 'Hero' }],
};

test("editors' words stay words", () => {
  const lines = writeReport(report, null).split('\n');
  expect(lines[0]).toBe('## A \\*starred\\* \\<b\\>page\\</b\\>');
  expect(lines.filter((line) => line.startsWith('```'))).toEqual(['```json', '```']);
  expect(lines).toContain('- **Unresolved bindings:** Two lines (Hero)');
  expect(lines).toContain('- URL: <https://app.test/lesson/1?q=moon>');
});

test.each([
  'https://app.test/?access_token=hidden&q=moon',
  'https://app.test/#id_token=hidden',
  'https://staff:hidden@app.test/',
  'https://app.test/eyJhidden.payload.signature',
  'https://app.test/?t=my%2Fhidden',
])('%s gives away nothing', (url) => {
  const node = { path: [], json: { id: 'n', settings: { key: 'my/hidden' } } };
  expect(writeReport({ ...report, url, node }, 'my/hidden')).not.toContain('hidden');
});
