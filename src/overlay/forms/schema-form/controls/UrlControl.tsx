import { isSafeUrl, UNSAFE_URL } from '../../../../model/index.ts';
import type { ValueControlProps } from '../types.ts';
import { type Reading, StringControl } from './StringControl.tsx';

export function UrlControl(props: ValueControlProps) {
  return <StringControl {...props} read={readUrl} />;
}

function readUrl(text: string): Reading {
  const url = text.trim();
  // What is no address yet, such as `https://`, runs nothing and may be finished.
  const isRefused = URL.canParse(url) && !isSafeUrl(url);
  return isRefused ? { error: UNSAFE_URL } : { value: url || undefined };
}
