import { expectDrawn, WATER, WATER_ALT } from '../support/media.ts';
import { expect, test } from '../support/test.ts';

test('a pupil on a phone gets a small AVIF, in room that was kept for it', async ({ page }) => {
  const asked = [];
  page.on('response', (reply) => {
    const { pathname, search } = new URL(reply.url());
    if (/^\/v1\/(media|assets)/.test(pathname))
      asked.push(search + reply.headers()['content-type']);
  });
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(WATER);
  const image = page.getByRole('img', { name: WATER_ALT });
  await expectDrawn(image);
  await expect(image).toHaveAttribute('height', '960');
  expect(asked).toEqual([expect.stringMatching(/^\?w=(320|480)image\/avif$/)]);
});

test('a pupil plays a video with captions, and reads its transcript', async ({ page }) => {
  await page.goto('/moon-phases');
  const cue = await page.locator('video').evaluate(async (video) => {
    const [track] = video.textTracks;
    const changed = () => new Promise((done) => track.addEventListener('cuechange', done));
    track.mode = 'showing';
    video.muted = true;
    await Promise.all([changed(), video.play()]);
    video.currentTime = 5;
    await changed();
    return track.activeCues[0].text;
  });
  expect(cue).toBe('Then it shrinks, until the Moon is new again.');
  await page.getByText('Transcript').click();
  await expect(page.getByText('grows from the right')).toBeVisible();
});

test('an SVG that is opened by itself runs and fetches nothing', async ({ page, request }) => {
  const { token } = await (
    await request.post('/demo/sign-in', { data: { user: 'editor' } })
  ).json();
  const buffer = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran = 1">
    <script>window.ran = 1</script><style>@import "/fetched.css";</style>
    <image href="/fetched.png" width="9" height="9"/><text y="20">Drawn</text></svg>`);
  const reply = await request.post('/v1/media', {
    headers: { Authorization: `Bearer ${token}` },
    multipart: { file: { name: 'a.svg', mimeType: 'image/svg+xml', buffer } },
  });
  const asked = [];
  page.on('request', (sent) => asked.push(new URL(sent.url()).pathname));
  const { url } = await reply.json();
  await page.goto(url);
  expect(
    await page.evaluate(() => [window.ran, document.querySelector('text').textContent]),
  ).toEqual([undefined, 'Drawn']);
  expect(asked).toEqual([url]);
});
