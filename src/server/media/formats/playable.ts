// Video and audio are stored as they came. Only their headers are read: to tell that the file is
// whole, whether it has a picture, and how large that is.
import { type FileHandle, open } from 'node:fs/promises';
import { ApiError } from '../../../api/index.ts';
import { type Cleaned, damaged, refuse, type Source } from './cleaned.ts';

/** A file has few parts beside its frames. One that has more is not worth the reads. */
const MAX_PARTS = 100_000;

class Reader {
  #parts = 0;

  constructor(
    private readonly file: FileHandle,
    readonly size: number,
  ) {}

  /** Past the end of the file there are zeros. */
  async read(position: number, length: number): Promise<Buffer> {
    if (++this.#parts > MAX_PARTS) throw new Error('There are too many parts.');
    return (await this.file.read(Buffer.alloc(length), 0, length, position)).buffer;
  }
}

/** A box of an MP4 or an element of a WebM. `start` is where its content begins. */
interface Part {
  type: string;
  start: number;
  end: number;
}

const inspecting =
  (inspect: (file: Reader, source: Source) => Promise<Cleaned>) => async (source: Source) => {
    const file = await open(source.path);
    try {
      return await inspect(new Reader(file, (await file.stat()).size), source);
    } catch (error) {
      throw error instanceof ApiError ? error : damaged(source);
    } finally {
      await file.close();
    }
  };

const only = (parts: Part[], type: string) => parts.filter((part) => part.type === type);

async function readBoxes(file: Reader, { start, end }: Omit<Part, 'type'>): Promise<Part[]> {
  const boxes: Part[] = [];
  for (let at = start; at + 8 <= end; ) {
    const header = await file.read(at, 16);
    const type = header.toString('latin1', 4, 8);
    const isLong = header.readUInt32BE() === 1;
    const size = isLong ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE() || end - at;
    if (size < 8 || at + size > end) {
      if (['moov', 'moof', 'mdat'].includes(type)) throw new Error('It is cut off.');
      // Some cameras add notes of their own after the last box.
      break;
    }
    boxes.push({ type, start: at + (isLong ? 16 : 8), end: at + size });
    at += size;
  }
  return boxes;
}

export const inspectMp4 = inspecting(async (file, source) => {
  async function find(box: Part | undefined, ...path: string[]) {
    for (const type of path) [box] = box ? only(await readBoxes(file, box), type) : [];
    return box;
  }
  const textAt = async (box: Part | undefined, offset: number) =>
    box && (await file.read(box.start + offset, 4)).toString('latin1');

  const boxes = await readBoxes(file, { start: 0, end: file.size });
  const [movie] = only(boxes, 'moov');
  if (!movie || only(boxes, 'mdat').length === 0) throw new Error('It has no index, or no frames.');

  let hasSound = false;
  for (const track of only(await readBoxes(file, movie), 'trak')) {
    const handler = await textAt(await find(track, 'mdia', 'hdlr'), 8);
    hasSound ||= handler === 'soun';
    const header = handler === 'vide' && (await find(track, 'tkhd'));
    if (!header) continue;

    const codec = await textAt(await find(track, 'mdia', 'minf', 'stbl', 'stsd'), 12);
    if (codec === 'hvc1' || codec === 'hev1') {
      const why = 'is an HEVC (H.265) video, which many pupils could not play. Export it as H.264.';
      throw refuse(source, why, 415);
    }
    // The header ends with the matrix by which a phone turns its picture, and then the size.
    const tail = await file.read(header.end - 44, 44);
    const size = [tail.readUInt16BE(36), tail.readUInt16BE(40)];
    const [width, height] = tail.readInt32BE(0) === 0 ? size.reverse() : size;
    return { type: 'video/mp4', width: width || undefined, height: height || undefined };
  }
  return { type: hasSound ? 'audio/mp4' : 'video/mp4' };
});

const WEBM = {
  segment: '18538067',
  cluster: '1f43b675',
  tracks: '1654ae6b',
  track: 'ae',
  video: 'e0',
  width: 'b0',
  height: 'ba',
};

/** A browser's recorder does not know how long a part will be. Its children then follow it in the list. */
async function readElements(file: Reader, within: Omit<Part, 'type'>, last?: string) {
  const lengthOf = (first = 0) => Math.clz32(first) - 23;
  const elements: Part[] = [];
  for (let at = within.start; at < within.end; ) {
    const header = await file.read(at, 20);
    const idLength = lengthOf(header[0]);
    // Padding, or a writer's own notes.
    if (idLength > 4) break;
    const field = header.subarray(idLength, idLength + lengthOf(header[idLength]));
    const digits = [(field[0] ?? 0) & (0xff >> field.length), ...field.subarray(1)];
    const isOpen = digits.every((digit, index) => digit === 0xff >> (index ? 0 : field.length));
    const start = at + idLength + field.length;
    at = start + (isOpen ? 0 : digits.reduce((size, digit) => size * 256 + digit));
    if (at > within.end) throw new Error('It is cut off.');

    const type = header.toString('hex', 0, idLength);
    elements.push({ type, start, end: isOpen ? within.end : at });
    if (type === last || elements.length > MAX_PARTS / 2) break;
  }
  return elements;
}

export const inspectWebm = inspecting(async (file) => {
  async function within(parts: Part[], type: string) {
    const lists = await Promise.all(only(parts, type).map((part) => readElements(file, part)));
    return lists.flat();
  }
  async function numberIn(parts: Part[], type: string) {
    const [part] = only(parts, type);
    const length = part && Math.min(part.end - part.start, 3);
    return length ? (await file.read(part.end - length, length)).readUIntBE(0, length) : undefined;
  }

  const top = await readElements(file, { start: 0, end: file.size }, WEBM.segment);
  const segment = await within(top, WEBM.segment);
  if (only(segment, WEBM.cluster).length === 0) throw new Error('It has no frames.');
  const video = await within(
    await within(await within(segment, WEBM.tracks), WEBM.track),
    WEBM.video,
  );
  if (video.length === 0) return { type: 'audio/webm' };
  const [width, height] = [await numberIn(video, WEBM.width), await numberIn(video, WEBM.height)];
  return { type: 'video/webm', width, height };
});

export const inspectMp3 = inspecting(async (file) => {
  let start = 0;
  for (let tag = await file.read(0, 10); tag.toString('latin1', 0, 3) === 'ID3'; ) {
    start += 10 + tag.subarray(6).reduce((size, digit) => size * 128 + digit);
    tag = await file.read(start, 10);
  }
  const head = await file.read(start, 8192);
  const frame = head.findIndex(
    (byte, at) => byte === 0xff && ((head[at + 1] ?? 0) & 0xe6) === 0xe2,
  );
  if (frame < 0) throw new Error('It has no frames.');

  // Most encoders note the length in the first frame. Without that, a cut cannot be told from an end.
  const note = head.toString('latin1', frame, frame + 44).search(/Xing|Info/);
  const flags = note < 0 ? 0 : head.readUInt32BE(frame + note + 4);
  const bytes = flags & 2 ? head.readUInt32BE(frame + note + (flags & 1 ? 12 : 8)) : 0;
  if (bytes > file.size) throw new Error('It is cut off.');
  return { type: 'audio/mpeg' };
});
