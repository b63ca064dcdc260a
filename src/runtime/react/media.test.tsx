// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import { createContext, use } from 'react';
import { afterEach, expect, test } from 'vitest';
import { createPageStore, pictureAttributes } from '../index.ts';
import { AcetatePage, Picture, RichTextView, Video } from './index.ts';

afterEach(cleanup);

const [POND, CLIP, HIDDEN] = ['a', 'b', 'c'].map((letter) => `media-${letter.repeat(20)}`);
const API = 'https://edit.example.com';
const media = {
  [POND]: {
    kind: 'picture',
    url: '/files/pond.jpg',
    width: 500,
    height: 250,
    resizable: true,
    alt: 'A pond',
    focus: { x: 10, y: 90 },
  },
  [CLIP]: {
    kind: 'video',
    url: '/files/clip.mp4',
    poster: POND,
    captions: [{ language: 'cy', url: '/files/cy.vtt' }],
    transcript: 'Splash.',
  },
};

const Shown = createContext(null);
const Box = () => <main>{use(Shown)}</main>;

async function drawForPupils(element, routes?) {
  const tree = { id: 'n', settings: { component: 'Box' } };
  const sections = [{ id: 's', owner: 'p', tree }];
  const page = { path: '/', sections, tokens: [], scopes: {}, customScopes: [], media };
  const store = createPageStore({ apiUrl: `${API}/`, routes, readPage: async () => page });
  store.open('/');
  await store.takeSnapshot();
  const drawn = (
    <Shown value={element}>
      <AcetatePage store={store} components={{ Box }} />
    </Shown>
  );
  return render(drawn).container.querySelector('main');
}

test('a picture has its size, its focal point, and each width up to its own', async () => {
  const image = (await drawForPupils(<Picture src={POND} />)).firstChild;
  const at = (width) => `${API}/files/pond.jpg?w=${width}`;
  expect(image).toMatchObject({ alt: 'A pond', width: 500, height: 250 });
  expect(image.srcset).toBe(`${at(160)} 160w, ${at(320)} 320w, ${at(480)} 480w, ${at(640)} 500w`);
  expect([image.getAttribute('loading'), image.style.objectPosition]).toEqual(['lazy', '10% 90%']);
});

test.each([
  [{ src: POND, alt: 'In winter' }, undefined, 'In winter'],
  [{ src: POND, alt: '' }, '', 'A pond'],
  [POND, 'From the host', 'From the host'],
  ['/typed.png', undefined, null],
])('the use %j with the alt text %j is read as %j', async (src, alt, read) => {
  const image = (await drawForPupils(<Picture {...{ src, alt }} />)).firstChild;
  expect(image.getAttribute('alt')).toBe(read);
});

test("a typed address stays the host's own, with no sizes", () => {
  expect(pictureAttributes({ mediaUrl: API }, '/typed.png')).toMatchObject({
    src: '/typed.png',
    srcset: undefined,
  });
});

test('a video has its poster, captions and transcript', async () => {
  const main = await drawForPupils(<Video src={CLIP} />);
  expect(main.querySelector('video').poster).toBe(`${API}/files/pond.jpg?w=1280`);
  expect(main.querySelector('track')).toMatchObject({ srclang: 'cy', src: `${API}/files/cy.vtt` });
  expect(main.querySelector('details p').textContent).toBe('Splash.');
});

test('in rich text, a caption goes with its picture, or is left out with it', async () => {
  const content = [POND, HIDDEN].map((src, index) => ({
    type: 'picture',
    attrs: { src },
    content: [{ type: 'text', text: `Figure ${index + 1}` }],
  }));
  const main = await drawForPupils(<RichTextView doc={{ type: 'doc', content }} />);
  expect([main.querySelectorAll('figure img').length, main.textContent]).toEqual([1, 'Figure 1']);
});

test("a link to a page takes the host's address, and a typed one stays as it is", async () => {
  const link = (attrs) => ({ type: 'text', text: 'Moon', marks: [{ type: 'link', attrs }] });
  const content = [link({ href: '/lesson/moon', page: 'moon' }), link({ href: '/lesson/moon' })];
  const drawn = await drawForPupils(<RichTextView doc={{ type: 'paragraph', content }} />, {
    base: '/school',
  });
  const addresses = [...drawn.querySelectorAll('a')].map((each) => each.getAttribute('href'));
  expect(addresses).toEqual(['/school/lesson/moon', '/lesson/moon']);
});
