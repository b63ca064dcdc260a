import { bindText, type JsonObject, summaryOf, type TreeNode } from '../../model/index.ts';

/** A node's summary as the page shows it, with its bindings filled in. */
export function wordsOf(node: TreeNode, scopes: JsonObject): string {
  return bindText(summaryOf(node), scopes).trim();
}
