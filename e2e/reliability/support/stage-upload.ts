import { canvas, photo, sample } from '../../../src/server/testing/uploads.ts';

const CAPTIONS = Buffer.from('1\n00:00:00,000 --> 00:00:01,000\nHello\n');
const DRAWING = Buffer.from('<svg viewBox="0 0 4 3"><style>a{}</style><path d="M0 0h4"/></svg>');
const NAMES = ['a', '', '.png', '池.jpg', '../"\\.svg', 'é'.repeat(400)];

/** Answers the way to get the values for an operation that takes a file: one that is whole, cut off or spoilt. */
export async function createUploadStage(client, { pick, below, chance }) {
  const contents = [
    await photo(),
    await canvas(20, 20).png().toBuffer(),
    DRAWING,
    CAPTIONS,
    ...['animated.png', 'clip.mp4', 'clip.webm', 'tone.mp3'].map(sample),
  ];
  const upload = async (content) =>
    (await client.call('uploadMedia', { file: new File([content], 'Staged') })).asset.id;
  const ids = [await upload(contents[0]), await upload(sample('clip.mp4'))];

  function spoil(whole) {
    if (chance(0.5)) return whole.subarray(0, below(whole.length));
    const copy = Buffer.from(whole);
    for (let count = 0; count < 4; count++) copy[below(Math.min(copy.length, 900))] = below(256);
    return copy;
  }

  return {
    ids,
    stage(operation) {
      const whole = operation === 'uploadCaptions' && chance(0.7) ? CAPTIONS : pick(contents);
      return { id: pick(ids), file: new File([chance(0.4) ? spoil(whole) : whole], pick(NAMES)) };
    },
  };
}
