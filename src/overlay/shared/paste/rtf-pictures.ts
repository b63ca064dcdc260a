import { pictureFile } from './settle-pictures.ts';

/** Second copies for old readers, and pictures of equations. */
const DOUBLE = /^(nonshppict|mmathPict|shprslt)$/;

/** The pictures in RTF, in order. Word's HTML names only files on the disk, which no page may read. */
export function picturesInRtf(rtf: string): File[] {
  const files: File[] = [];
  const groups: { name: string; inner: number }[] = [];
  for (const { 0: sign, 1: name = '', index } of rtf.matchAll(
    /\\[\\{}]|\{(?:\\\*)?(?:\\([a-zA-Z]+))?|\}/g,
  )) {
    if (sign[0] === '{') groups.push({ name, inner: index });
    if (sign !== '}') continue;
    const group = groups.pop();
    if (group?.name === 'pict' && !groups.some((outer) => DOUBLE.test(outer.name)))
      files.push(fileOf(rtf.slice(group.inner, index)));
  }
  return files;
}

function fileOf(picture: string): File {
  const format = /\\(png|jpeg)blip/.exec(picture)?.[1] ?? 'x-wmf';
  // The digits follow the last inner group, and the last control word.
  const digits = picture
    .slice(picture.lastIndexOf('}') + 1)
    .replace(/\\[a-z]+-?\d*/gi, '')
    .replace(/[^\da-f]/gi, '');
  const bytes = new Uint8Array(digits.length >> 1).map((_, index) =>
    Number.parseInt(digits.slice(index * 2, index * 2 + 2), 16),
  );
  return pictureFile(bytes, `image/${format}`);
}
