import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ApiError } from '../../../api/index.ts';
import { refusal } from '../../testing/drafting.ts';
import { animation, canvas, photo, sample } from '../../testing/uploads.ts';
import { takeIn, withScratch } from '../upload.ts';

/** What would be stored of a file. */
const take = (content, expected?) =>
  withScratch(async (scratch) => {
    const chunks = content instanceof Readable ? content : Readable.from([Buffer.from(content)]);
    const upload = await takeIn(chunks, 'file.txt', scratch, expected);
    let stored: Buffer;
    await upload.putIn({
      async put(_, stream) {
        stored = await buffer(stream);
      },
    });
    return { ...upload, stored };
  });

const cornerOf = async (picture) => [...(await sharp(picture).raw().toBuffer()).subarray(0, 4)];
const noise = () =>
  sharp({
    create: {
      width: 300,
      height: 300,
      channels: 3,
      noise: { type: 'gaussian', mean: 128, sigma: 40 },
    },
  });

describe('a picture', () => {
  test('from a phone comes out upright, and without its location', async () => {
    const mark = { input: await canvas(50, 50, 'red').png().toBuffer(), top: 50, left: 0 };
    const turned = await canvas(200, 100, 'blue')
      .composite([mark])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } })
      .jpeg()
      .toBuffer();
    expect((await sharp(turned).metadata()).exif).toBeDefined();

    const { stored, ...facts } = await take(turned);
    expect(facts).toMatchObject({ type: 'image/jpeg', width: 100, height: 200 });
    const { exif, orientation, width } = await sharp(stored).metadata();
    expect([exif, orientation, width]).toEqual([undefined, undefined, 100]);
    expect((await cornerOf(stored))[0]).toBeGreaterThan(240);
  });

  test.each(['jpeg', 'tiff'])('in CMYK, as a %s, keeps its colours', async (format) => {
    const printed = canvas(40, 40, '#cc6633').removeAlpha().withIccProfile('cmyk');
    const { stored } = await take(await printed.toColourspace('cmyk').toFormat(format).toBuffer());
    expect((await sharp(stored).metadata()).space).toBe('srgb');
    const colour = await cornerOf(stored);
    for (const [index, value] of [0xcc, 0x66, 0x33].entries())
      expect(Math.abs(colour[index] - value)).toBeLessThan(16);
  });

  test.each(['png', 'webp', 'avif', 'gif'])('stays transparent as a %s', async (format) => {
    const { stored } = await take(await canvas(40, 40, '#00000000').toFormat(format).toBuffer());
    expect((await cornerOf(stored))[3]).toBe(0);
  });

  test.each(['gif', 'webp'])('stays animated as a %s', async (format) => {
    const { stored, ...facts } = await take(await (await animation()).toFormat(format).toBuffer());
    expect(facts).toMatchObject({ type: `image/${format}`, width: 400, height: 200 });
    expect((await sharp(stored).metadata()).pages).toBe(3);
  });

  test('stays animated as a PNG', async () => {
    const { stored, resizable } = await take(sample('animated.png'));
    expect([stored.toString('latin1').match(/fcTL/g).length, resizable]).toEqual([4, undefined]);
  });

  test('with too many pixels is refused by its header', async () => {
    const png = await canvas(1, 1).png().toBuffer();
    for (const at of [16, 20]) png.writeUInt32BE(50_000, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    expect(await refusal(take(png))).toMatch(/^413 .* 2500 megapixels, .* at most 120/);
  });

  test('with too many bytes is refused before the rest has come', async () => {
    async function* endless() {
      yield await photo();
      for (;;) yield Buffer.alloc(2 ** 20);
    }
    expect(await refusal(take(Readable.from(endless())))).toMatch(/^413 .* at most 50 MB/);
  });
});

test.each([
  ['clip.mp4', { type: 'video/mp4', width: 64, height: 48 }],
  ['upright.mp4', { type: 'video/mp4', width: 48, height: 64 }],
  ['clip.webm', { type: 'video/webm', width: 64, height: 48 }],
  ['recorded.webm', { type: 'video/webm', width: 64, height: 48 }],
  ['tone.mp3', { type: 'audio/mpeg' }],
])('%s is stored as it came', async (name, facts) => {
  expect(await take(sample(name))).toMatchObject({ ...facts, stored: sample(name) });
});

const WHOLE = {
  ...Object.fromEntries(
    ['clip.mp4', 'upright.mp4', 'clip.webm', 'recorded.webm', 'tone.mp3', 'animated.png'].map(
      (name) => [name, sample(name)],
    ),
  ),
  jpeg: await noise().jpeg().toBuffer(),
  progressive: await noise().jpeg({ progressive: true }).toBuffer(),
  png: await noise().png().toBuffer(),
  webp: await noise().webp().toBuffer(),
  gif: await noise().gif().toBuffer(),
  animation: await (await animation()).gif().toBuffer(),
  svg: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg">${'<g></g>'.repeat(20)}</svg>`),
};

test.each(Object.entries(WHOLE))('a cut-off %s is refused', async (_, whole) => {
  for (const share of [0.3, 0.6, 0.9]) {
    const part = whole.subarray(0, whole.length * share);
    expect(await refusal(take(part)), `${share}`).toMatch(/^422 "file.txt" is cut off or damaged/);
  }
});

test('a damaged file is taken or refused, and never an unexpected error', async () => {
  const damage = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { maxLength: 6 });
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(WHOLE)),
    damage,
    async (name, bytes) => {
      const file = Buffer.from(WHOLE[name]);
      for (const [at, value] of bytes) file[at] = value;
      await take(file).catch((error) => expect(error).toBeInstanceOf(ApiError));
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 200 });
});

test.each([
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /^415 .* HEIC .* as a JPEG/],
  ['QuickTime', Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  '), /^415 .* as MP4/],
  ['HEVC', sample('hevc.mp4'), /^415 .* as H\.264/],
  ['a PDF', '%PDF-1.7', /^415 .* Use JPEG/],
  ['a web page', '<!doctype html><html><svg></svg></html>', /^415 .* Use JPEG/],
  ['nothing', '', /^422 "file.txt" is empty/],
])('%s is refused with advice', async (_, content, advice) => {
  expect(await refusal(take(content))).toMatch(advice);
});

describe('an SVG', () => {
  const svg = (inside, attributes = '') =>
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" ${attributes}>${inside}</svg>`;

  test.each([
    '<script>outside()</script>',
    '<g onclick="outside()" ONLOAD="outside()"/>',
    '<a x:href="javascript:outside()"><text>Press</text></a>',
    '<image href="https://outside.test/a.png"/>',
    '<use x:href="//outside.test/a.svg#b"/>',
    '<image href="data:image/svg+xml,outside"/>',
    '<foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="outside"/></foreignObject>',
    '<h:script xmlns:h="http://www.w3.org/1999/xhtml">outside()</h:script>',
    '<style>@import "https://outside.test/a.css";</style>',
    '<style>g { fill: ur<!-- -->l(//outside.test) }</style>',
    '<g style="background: URL( \'//outside.test\' )" filter="url(//outside.test#a)"/>',
    '<set attributeName="x:href" to="javascript:outside()"/>',
    '<?xml-stylesheet href="//outside.test"?>',
    '<g xml:base="//outside.test"/>',
  ])('loses %s', async (inside) => {
    const { stored } = await take(svg(`<rect width="9" height="9"/>${inside}`));
    expect(String(stored)).toContain('<rect width="9" height="9">');
    expect(String(stored)).not.toContain('outside');
  });

  test.each(['\\75rl(//a.test)', '\\000075rl(//a.test)', 'image-set("//a.test" 1x)'])(
    'cannot spell a fetch as %s',
    async (value) => {
      const { stored } = await take(svg(`<style>svg { background: ${value} }</style>`));
      expect(String(stored)).not.toMatch(/\\|url\(|image-set/);
    },
  );

  test('draws as it did, with gradients, styles, entities and inner links', async () => {
    const drawing = `<?xml version="1.0"?><!-- A <note> -->
      <!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
      <svg xmlns="&ns;" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 40 20">
        <style><![CDATA[ g > .a { fill: url("#fade") } ]]></style>
        <linearGradient id="fade"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <g><rect id="r" class="a" width="20" height="20"/></g><a href="/x"><use x:href="#r" x="20"/></a>
      </svg>`;
    const pixels = (file) => sharp(Buffer.from(file)).raw().toBuffer();
    const utf16 = Buffer.from(`\ufeff${drawing}`, 'utf16le');
    for (const saved of [drawing, `\ufeff${drawing.replaceAll('\n', '\r\n')}`, utf16]) {
      const { stored, width, height } = await take(saved);
      expect([width, height]).toEqual([40, 20]);
      expect(await pixels(stored)).toEqual(await pixels(drawing));
    }
  });

  test.each([
    ['width="2in" height="72pt"', [192, 96]],
    ['width="100%" viewBox="0,0,30,10"', [30, 10]],
    ['height="50" viewBox="0 0 30 10"', [150, 50]],
    ['', [300, 150]],
  ])('with %j has a size', async (attributes, size) => {
    const { width, height } = await take(svg('', attributes));
    expect([width, height]).toEqual(size);
  });

  test('whose entities multiply or read a file is refused', async () => {
    for (const entity of ['"&a;&a;"', 'SYSTEM "notes.txt"']) {
      const file = `<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b ${entity}>]>${svg('<text>&b;</text>')}`;
      expect(await refusal(take(file))).toMatch(/^422/);
    }
  });
});

describe('captions', () => {
  const SRT =
    '1\n00:00:01,000 --> 00:00:02,500\n<font color="red"><I>Así</I></font>: 3 < 4 & 5\n\n2\n0:00:03,5 --> 0:00:04,000\n12\n';
  const VTT =
    'WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n<i>Así</i>: 3 &lt; 4 &amp; 5\n\n00:00:03.500 --> 00:00:04.000\n12\n';

  test.each([
    ['SRT', SRT],
    ['SRT from Windows', `\ufeff${SRT.replaceAll('\n', '\r\n')}\r\n`],
    ['SRT in UTF-16', Buffer.from(`\ufeff${SRT}`, 'utf16le')],
    ['SRT with no blank lines', SRT.replace('\n\n', '\n')],
    ['WebVTT', VTT],
    ['WebVTT from Windows', `\ufeff${VTT.replaceAll('\n', '\r\n')}`],
  ])('in %s become the same WebVTT', async (_, content) => {
    expect(String((await take(content, 'captions')).stored)).toBe(VTT);
  });

  test.each([
    [Buffer.from(SRT, 'latin1'), /Save the captions as UTF-8/],
    ['Just some words.', /holds no captions/],
    [SRT.replace('00:00:02,500', 'later'), /a time that cannot be read: 00:00:01,000 --> later/],
  ])('that cannot be read are refused: %#', async (content, why) => {
    expect(await refusal(take(content, 'captions'))).toMatch(why);
  });
});
