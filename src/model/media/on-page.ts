// Which items a page uses, and what it takes to draw them.
import { childrenOf, type TreeNode } from '../components/tree.ts';
import { type Asset, type Assets, DELETED_STATUS } from '../content/asset.ts';
import type { Json, JsonObject } from '../json/json.ts';
import {
  type FocalPoint,
  isMediaId,
  type MediaKind,
  mediaDetailsOf,
  mediaKindOf,
} from './media.ts';

/** An item as pupils get it. Its title and its file's name are for editors, and are left out. */
export interface Media {
  kind: MediaKind;
  url: string;
  width?: number;
  height?: number;
  resizable?: boolean;
  /** Blank for a decorative picture, and absent where nobody has written one. */
  alt?: string;
  credit?: string;
  licence?: string;
  focus?: FocalPoint;
  /** The id of a picture, which comes along. */
  poster?: string;
  captions?: { language: string; url: string }[];
  transcript?: string;
}

export type MediaById = Record<string, Media>;

/** The items that a value names at any depth, apart from in editors' notes. */
export function mediaIdsIn(value: Json | undefined, found: string[] = []): string[] {
  if (isMediaId(value)) found.push(value);
  if (typeof value !== 'object' || value === null) return found;
  for (const key in value) if (key !== '_editor') mediaIdsIn((value as JsonObject)[key], found);
  return found;
}

/** A keystroke makes only the edited node and its ancestors anew, so only those are searched again. */
const idsByNode = new WeakMap<TreeNode, string[]>();

function idsInTree(node: TreeNode): string[] {
  const known = idsByNode.get(node);
  if (known) return known;
  const ids = mediaIdsIn([node.settings ?? null, node.text ?? null, node.extended_data ?? null]);
  for (const child of childrenOf(node)) for (const id of idsInTree(child)) ids.push(id);
  idsByNode.set(node, ids);
  return ids;
}

/** The items that an asset's own content names. For a video, that is its poster. */
export function mediaUsedBy({ tree, extended_data, public_info }: Asset): string[] {
  return [
    ...new Set([...(tree ? idsInTree(tree) : []), ...mediaIdsIn([extended_data, public_info])]),
  ];
}

/** The items that a page's sections name, or that its bindings could bring. */
export function mediaIdsOn(page: {
  sections: { tree: TreeNode | null }[];
  scopes: JsonObject;
}): string[] {
  const ids = mediaIdsIn(page.scopes);
  for (const { tree } of page.sections) for (const id of tree ? idsInTree(tree) : []) ids.push(id);
  return [...new Set(ids)];
}

/** Those of the items that are among `assets`, with their posters. Undefined if there are none. */
export function collectMedia(ids: string[], assets: Assets): MediaById | undefined {
  let found: MediaById | undefined;
  const wanted = new Set(ids);
  for (const id of wanted) {
    const asset = assets.get(id);
    const media = asset && asset.status_id !== DELETED_STATUS && toMedia(asset);
    if (!media) continue;
    found ??= {};
    found[id] = media;
    if (media.poster) wanted.add(media.poster);
  }
  return found;
}

function toMedia(asset: Asset): Media | undefined {
  const [kind, details] = [mediaKindOf(asset), mediaDetailsOf(asset)];
  if (!kind || !details) return undefined;
  const { file, alt, decorative, credit, licence, focus, poster, captions, transcript } = details;
  const { url, width, height, resizable } = file;
  return {
    ...{ kind, url, width, height, resizable, credit, licence, focus, poster, transcript },
    alt: decorative ? '' : alt,
    captions:
      captions && Object.entries(captions).map(([language, { url }]) => ({ language, url })),
  };
}
