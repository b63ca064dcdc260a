import { Hono } from 'hono';

const PAGE = `<!doctype html>
<html lang="en">
  <title>Vue</title>
  <link rel="stylesheet" href="/assets/example.css" />
  <script src="/acetate/loader.js"></script>
  <script type="module" src="/assets/vue.js"></script>
  <nav><a href="#/courses/fractions">Fractions</a><a href="#/pricing">Pricing</a></nav>
  <main id="app"></main>
</html>`;

export const createSite = () => new Hono().get('/', (context) => context.html(PAGE));
