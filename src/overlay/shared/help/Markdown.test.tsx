import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './Markdown.tsx';

const draw = (text) =>
  renderToStaticMarkup(<Markdown text={text} onOpenPage={() => {}} />).replace(
    /^<div.*?>|<\/div>$/g,
    '',
  );

test.each([
  [
    '\ufeff# One\r\n\r\n- **a** &amp; `<b>`\r\n',
    '<h3>One</h3><ul><li><strong>a</strong> &amp; <code>&lt;b&gt;</code></li></ul>',
  ],
  [
    '| a |\n|---|\n| b |',
    '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>',
  ],
  ['<script>go()</script>', '&lt;script&gt;go()&lt;/script&gt;'],
  ['a <img src=x onerror=go()>', '<p>a &lt;img src=x onerror=go()&gt;</p>'],
  ['[a](JavaScript:go()) ![b](data:text/html,x)', '<p>a b</p>'],
  ['![b](/b.png)', '<p><a href="/b.png" target="_blank" rel="noopener noreferrer">b</a></p>'],
  ['[a](/docs/x/y)', '<p><button type="button">a</button></p>'],
])('%j is drawn as %s', (text, html) => {
  expect(draw(text)).toBe(html);
});
