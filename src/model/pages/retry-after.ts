/** How long a reply's `Retry-After` asks its caller to wait, in seconds or until a date. Otherwise 0. */
export function retryAfterMs({ headers }: { headers: { get(name: string): string | null } }) {
  const asked = headers.get('Retry-After') ?? '';
  return Math.max(0, Number(asked) * 1000 || Date.parse(asked) - Date.now() || 0);
}
