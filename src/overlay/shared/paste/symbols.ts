import { codePoint } from 'dingbat-to-unicode';

/** Word keeps a symbol font's characters either as Latin ones, or this far up in the private area. */
const PRIVATE_AREA = 0xf000;

export const isSymbolFont = (font: string) => /^(symbol|webdings|wingdings( [23])?)$/i.test(font);

/** What a text shows in a symbol font: "m" in Symbol is μ. */
export const fromSymbolFont = (font: string, text: string) =>
  text.replace(/[!-~\u00a1-\u00ff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) % PRIVATE_AREA;
    return codePoint(font, code)?.string ?? character;
  });
