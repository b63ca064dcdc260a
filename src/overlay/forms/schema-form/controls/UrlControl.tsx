import { readAddress } from '../../read-address.ts';
import type { ValueControlProps } from '../types.ts';
import type { Reading } from '../use-typed-text.ts';
import { StringControl } from './StringControl.tsx';

export default function UrlControl(props: ValueControlProps) {
  return <StringControl {...props} read={readUrl} />;
}

function readUrl(text: string): Reading {
  return text.trim() === '' ? { value: undefined } : readAddress(text);
}
