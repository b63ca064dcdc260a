import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  const port = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (port <= 65_535) return port;
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

/** Collects a repeated flag. Only the origin of each URL counts, so a path or capitals do no harm. */
export function collectOrigin(text: string, earlier: string[] = []): string[] {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['http:', 'https:'].includes(url.protocol)) return [...earlier, url.origin];
  throw new InvalidArgumentError('An origin looks like https://app.example.com.');
}
