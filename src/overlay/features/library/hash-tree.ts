import { hashedTextOf } from '../../../model/components/subtree-rules.ts';
import type { NodeSketch } from '../../../model/index.ts';

export const NEEDS_SECURE_PAGE =
  'Subtree export requires hashing to prevent duplicates. Hashing is ONLY available on HTTPS pages. Please access from HTTPS.';

/** Browsers hash only on secure pages, of which `localhost` is one. */
export const canHash = () => crypto.subtle !== undefined;

/** The tree's SHA-1, in hex. */
export async function hashTree(tree: NodeSketch): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(hashedTextOf(tree)));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
