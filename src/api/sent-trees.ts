import type { Asset, TreeNode } from '../model/index.ts';
import { applyDeltas, checksumOf } from '../model/json/text-delta.ts';
import type { AbridgedAsset } from './operations/abridged.ts';

interface Sent {
  version: number;
  /** The tree or its JSON. The editor's own copy may have its keys in another order. */
  tree: TreeNode | string;
}

/** Each live section's tree as the server last sent it, so that it need only send what has changed. */
export function createSentTrees() {
  const latest = new Map<string, Sent>();

  function remember({ id, version }: Asset, tree: Sent['tree'] | null) {
    if (tree && version >= (latest.get(id)?.version ?? 0)) latest.set(id, { version, tree });
  }

  return {
    remember(assets: Asset[]) {
      for (const asset of assets) remember(asset, asset.tree);
    },

    /** The versions to name in a request, and the way to make its reply's sections whole. */
    offer(ids: string[]) {
      const bases = new Map([...latest].filter(([id]) => ids.includes(id)));

      /** Undefined if the server had another tree under that version, as after an import. */
      function complete({ asset, deltas = [], checksum }: AbridgedAsset): Asset | undefined {
        const { tree } = bases.get(asset.id) ?? {};
        const text = applyDeltas(
          typeof tree === 'object' ? JSON.stringify(tree) : `${tree}`,
          deltas,
        );
        if (checksumOf(text) !== checksum) return void latest.delete(asset.id);
        remember(asset, text);
        return { ...asset, tree: JSON.parse(text) };
      }

      const known = Object.fromEntries([...bases].map(([id, { version }]) => [id, version]));
      return { known, complete };
    },
  };
}
