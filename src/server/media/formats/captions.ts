import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Cleaned, refuse, type Source } from './cleaned.ts';

const TIME = String.raw`(?:(\d+):)?(\d\d?):(\d\d?)[,.](\d{1,3})`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}`);
const UNDECODED = '\ufffd';

/** WebVTT in UTF-8, from WebVTT or SRT. */
export async function cleanCaptions(source: Source): Promise<Cleaned> {
  const content = legacyHookDecode(await readFile(source.path));
  if (content.includes(UNDECODED))
    throw refuse(source, 'is not text in UTF-8. Save the captions as UTF-8, and upload that.', 415);
  const lines = content.trim().split(/\r\n?|\n/);
  const broken = lines.findIndex((line) => /^\s*\d+:\d.*-->/.test(line) && !TIMING.test(line));
  if (broken >= 0) throw refuse(source, `has a time that cannot be read: ${lines[broken]?.trim()}`);
  if (!lines.some((line) => TIMING.test(line)))
    throw refuse(source, 'holds no captions. Use a WebVTT (.vtt) or SRT (.srt) file.', 415);

  const text = lines[0]?.startsWith('WEBVTT') ? lines.join('\n') : fromSrt(lines);
  return { type: 'text/vtt', content: Buffer.from(`${text}\n`) };
}

function fromSrt(lines: string[]): string {
  const cues: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const [, ...times] = TIMING.exec(line) ?? [];
    const isCounter = /^\s*\d+\s*$/.test(line) && TIMING.test(lines[index + 1] ?? '');
    if (times.length > 0) cues.push([`${toTime(times.slice(0, 4))} --> ${toTime(times.slice(4))}`]);
    else if (!isCounter && line.trim() !== '') cues.at(-1)?.push(toCueText(line.trim()));
  }
  return ['WEBVTT', ...cues.map((cue) => cue.join('\n'))].join('\n\n');
}

function toTime([hours = '0', minutes = '', seconds = '', fraction = '']: (string | undefined)[]) {
  const clock = [hours, minutes, seconds].map((part) => part.padStart(2, '0')).join(':');
  return `${clock}.${fraction.padEnd(3, '0')}`;
}

/** In SRT, "3 < 4" is plain text. In WebVTT it would start a tag, and swallow the rest of the line. */
function toCueText(line: string): string {
  return line
    .replace(/<\/?font\b[^>]*>|\{\\[^}]*\}/gi, '')
    .replace(/<\/?[biu]>|&(?:\w+|#\d+);|[&<>]/gi, (found) => {
      const escaped = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[found];
      return escaped ?? (found.startsWith('<') ? found.toLowerCase() : found);
    });
}
