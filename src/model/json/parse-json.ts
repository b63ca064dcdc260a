import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Json } from './json.ts';

/** `offset` counts from the start of the text as it was given. */
export type ParsedJson = { value: Json } | { error: string; offset: number };

type Fault = { offset: number; reason: string };

const FENCES = /^\s*(?:`{3,}|~{3,})[\w ]*|(?:`{3,}|~{3,})\s*$/g;
const STRING_OR_ODD_SPACE = /("[^"\\\n]*(?:\\.[^"\\\n]*)*")|[^\S \r\n]|\u200b/g;

const REASONS: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'This is not JSON. Names and text go in straight double quotes.',
  InvalidNumberFormat: 'This is not a number.',
  PropertyNameExpected: 'A name in double quotes is missing, or there is a comma too many.',
  ValueExpected: 'A value is missing.',
  ColonExpected: 'A colon is missing.',
  CommaExpected: 'A comma is missing.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more after the end of the JSON.',
  InvalidCommentToken: 'JSON cannot hold comments.',
  UnexpectedEndOfComment: 'JSON cannot hold comments.',
  UnexpectedEndOfString: 'A closing quote is missing.',
  UnexpectedEndOfNumber: 'This number is not finished.',
  InvalidUnicode: '\\u needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'Write a backslash as \\\\.',
  InvalidCharacter: 'Write a tab inside text as \\t.',
  '<unknown ParseErrorCode>': 'This is not JSON.',
};

/**
 * Reads typed or pasted JSON. A byte-order mark, odd spaces and a Markdown code fence change nothing.
 * What `JSON.parse` would lose silently, a repeated key or a number's digits, is an error.
 */
export function parseJson(text: string): ParsedJson {
  // Blanking instead of cutting keeps every position where the writer sees it.
  const bare = text
    .replace(STRING_OR_ODD_SPACE, (_, string?: string) => string ?? ' ')
    .replace(FENCES, (fence) => fence.replace(/\S/g, ' '));

  const fault = findFault(bare);
  if (!fault) return { value: JSON.parse(bare) };
  const lines = text
    .slice(0, fault.offset)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/);
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return { error: `Line ${lines.length}, column ${column}: ${fault.reason}`, offset: fault.offset };
}

function findFault(text: string): Fault | undefined {
  const openObjects: Set<string>[] = [];
  let first: Fault | undefined;
  const report = (offset: number, reason: string) => {
    first ??= { offset, reason };
  };

  try {
    visit(
      text,
      {
        onError: (code, offset) => report(offset, REASONS[printParseErrorCode(code)]),
        onObjectBegin: () => void openObjects.push(new Set()),
        onObjectEnd: () => openObjects.pop(),
        onObjectProperty(key, offset) {
          if (openObjects.at(-1)?.has(key)) report(offset, `"${key}" is given twice.`);
          openObjects.at(-1)?.add(key);
        },
        onLiteralValue(value, offset, length) {
          if (typeof value === 'number' && losesDigits(value, text.slice(offset, offset + length)))
            report(offset, 'This number is too long to keep exactly. Put it in quotes.');
        },
      },
      { disallowComments: true },
    );
  } catch {
    report(0, 'This is nested too deeply.');
  }
  return first;
}

function losesDigits(value: number, written: string): boolean {
  if (!Number.isFinite(value)) return true;
  return /^-?\d{16,}$/.test(written) && String(value) !== written;
}
