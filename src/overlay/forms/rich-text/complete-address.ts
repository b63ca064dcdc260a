const EMAIL = /^[^\s@/:]+@[^\s@/]+\.\p{L}{2,}$/u;
const SITE = /^[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}(:\d+)?([/?#]|$)/u;

/** People type `example.com`, which as a link would lead to a path of that name on this site. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (EMAIL.test(address)) return `mailto:${address}`;
  return SITE.test(address) ? `https://${address}` : address;
}
