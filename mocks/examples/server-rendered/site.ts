// A multi-page site with no script of its own: only the tag, and attributes on what it draws.
import {
  isRichText,
  type Json,
  type JsonObject,
  type RichNode,
  type TreeNode,
} from 'acetate-editor/model';
import { createPageStore, drawMath, resolveText } from 'acetate-editor/runtime';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { holdsMaths, tagOfComponent, tagOfRichNode, tagOfText } from '../tags.ts';
import { staffToken } from './staff-token.ts';

type Html = ReturnType<typeof html>;

const routes = { base: '/school', table: { '/courses/{id}': '/lesson/{id}' } };

function drawMathElement(
  tag: string,
  attributes: Record<string, string>,
  children: (Html | string)[],
): Html {
  const pairs = Object.entries(attributes).map(([name, value]) => html` ${name}="${value}"`);
  return html`<${tag}${pairs}>${children}</${tag}>`;
}

function drawRichText({ type, attrs, text, content = [] }: RichNode): Html {
  if (type === 'math' || type === 'mathBlock')
    return html`${drawMath({ type, attrs }, drawMathElement)}`;
  const tag = tagOfRichNode(type);
  return text ? html`${text}` : html`<${tag}>${content.map(drawRichText)}</${tag}>`;
}

function drawText([key, value]: [string, Json | undefined]): Html {
  const tag = tagOfText(key);
  const content = isRichText(value) ? drawRichText(value.doc) : value;
  return html`<${tag} data-text-key="${key}">${content}</${tag}> `;
}

function drawNode(node: TreeNode, scopes: JsonObject): Html {
  const tag = tagOfComponent(node.settings?.component);
  const texts = Object.entries(resolveText(node.text ?? {}, scopes)).map(drawText);
  const children = Object.values(node.slotMap ?? {})
    .flat()
    .map((child) => drawNode(child, scopes));
  return html`<${tag} data-node-id="${node.id}">${texts}${children}</${tag}>`;
}

export function createSite(apiUrl: string) {
  return new Hono().get('/school/*', async (context) => {
    const token = await staffToken(context, apiUrl);
    const store = createPageStore({ apiUrl, routes, getToken: () => token });
    store.open(context.req.url);
    const { state, preview } = await store.takeSnapshot();
    const { page, scopes } = state;
    // With no script in the browser, a preview link's notice and token are the server's to pass on.
    const notice = html`<aside aria-label="Preview">${preview?.refusal ?? 'This is a preview, and not published yet.'}</aside>`;
    const query = preview ? `?acetate_preview=${preview.token}` : '';

    const sections = page?.sections.map(
      ({ id, owner, tree }) =>
        html`<div data-section-id="${id}" data-owner-id="${owner}">${drawNode(tree, scopes)}</div>`,
    );
    const editor = html`<script src="/acetate/loader.js" data-token="${token}"
      data-catalogue="/demo/catalogue.json" data-routes="${JSON.stringify(routes)}"></script>`;

    return context.html(
      html`<!doctype html>
        <html lang="en">
          <title>${page?.title}</title>
          <link rel="stylesheet" href="/assets/example.css" />
          ${page && holdsMaths(page.sections) && html`<link rel="stylesheet" href="/acetate/maths.css" />`}
          ${token && editor}
          ${preview && notice}
          <nav><a href="/school/courses/fractions${query}">Fractions</a><a href="/school/pricing${query}">Pricing</a></nav>
          <main id="app">${sections ?? 'There is no page here.'}</main>
        </html>`,
      page ? 200 : 404,
      { 'Cache-Control': 'private, no-store', ...(preview && { 'X-Robots-Tag': 'noindex' }) },
    );
  });
}
