export interface Finding {
  subject: string;
  /** What is `missing` costs a feature, and what is `broken` stops the editor or misleads it. */
  state: 'ok' | 'missing' | 'broken' | 'unknown';
  /** What was detected. */
  found: string;
  /** What to do about it. */
  advice?: string;
}
