import { parse, wcagContrast } from 'culori';
import { isSingleCssValue, isTokenName, type Token } from '../../../../model/index.ts';
import {
  namesInCycles,
  referencesIn,
  resolveValue,
} from '../../../../model/themes/token-references.ts';

/** WCAG 2 level AA, for text of ordinary size. */
const MIN_CONTRAST = 4.5;
const TEXT_SUFFIXES = ['color', 'text', 'foreground'];
const PAIRED_NAME = /^(.+)-(color|text|foreground|background)$/;

export interface Flag {
  tone: 'danger' | 'warning';
  message: string;
}

interface Surroundings {
  /** Every token's value as the page would have it, the unsaved ones among them. */
  values: ReadonlyMap<string, string>;
  /** What components fall back to, by token name. */
  defaults: ReadonlyMap<string, string>;
  /** What the host's own style sheets give a token. */
  hostValue(tokenName: string): string;
}

/** Gives the function that tells what is amiss with one token. */
export function flaggerFor({
  values,
  defaults,
  hostValue,
}: Surroundings): (token: Token) => Flag[] {
  const cycles = namesInCycles(values);

  function opaqueColourOf(tokenName: string) {
    const value = resolveValue(
      values.get(tokenName) ?? defaults.get(tokenName) ?? tokenName,
      values,
    );
    const colour = parse((value.startsWith('$') ? hostValue(value) : value).trim());
    return colour && (colour.alpha ?? 1) === 1 ? colour : undefined;
  }

  /** `$card-color` is taken to stand on `$card-background`. */
  function contrastFlags(tokenName: string): Flag[] {
    const [, stem, suffix] = PAIRED_NAME.exec(tokenName) ?? [];
    const colour = stem && opaqueColourOf(tokenName);
    if (!colour) return [];
    return (suffix === 'background' ? TEXT_SUFFIXES : ['background']).flatMap((otherSuffix) => {
      const other = opaqueColourOf(`${stem}-${otherSuffix}`);
      const ratio = other ? Math.floor(wcagContrast(colour, other) * 10) / 10 : MIN_CONTRAST;
      const message = `Contrast ${ratio}:1 with ${stem}-${otherSuffix}, below ${MIN_CONTRAST}:1`;
      return ratio < MIN_CONTRAST ? [{ tone: 'warning' as const, message }] : [];
    });
  }

  return ({ tokenName, tokenValue }) => {
    const missing = referencesIn(tokenValue).filter(
      (name) => !values.has(name) && !hostValue(name),
    );
    const faults = [
      !isTokenName(tokenName) && 'Not a token name',
      !isSingleCssValue(tokenValue) && 'Not one CSS value',
      cycles.has(tokenName) && 'Refers back to itself',
      ...[...new Set(missing)].map((name) => `${name} is missing`),
    ];
    return [
      ...faults.flatMap((message) => (message ? [{ tone: 'danger' as const, message }] : [])),
      ...contrastFlags(tokenName),
    ];
  };
}
