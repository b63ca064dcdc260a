import {
  isRichText,
  type Json,
  type JsonObject,
  type RichNode,
  type TreeNode,
} from 'acetate-editor/model';
import { drawMath, resolveText, themeVariables } from 'acetate-editor/runtime';
import { h, type VNode } from 'vue';
import { tagOfComponent, tagOfRichNode, tagOfText } from '../tags.ts';

function drawRichText({ type, attrs, text, content = [] }: RichNode): VNode | string {
  if (type === 'math' || type === 'mathBlock') return drawMath<VNode>({ type, attrs }, h);
  return text ?? h(tagOfRichNode(type), content.map(drawRichText));
}

function drawText([key, value]: [string, Json | undefined]): VNode {
  const content = isRichText(value) ? drawRichText(value.doc) : String(value);
  return h(tagOfText(key), { 'data-text-key': key }, [content]);
}

/** Draws a node and its descendants, marked for the editor. */
export function NodeView({ node, scopes }: { node: TreeNode; scopes: JsonObject }): VNode {
  const texts = Object.entries(resolveText(node.text ?? {}, scopes)).map(drawText);
  const children = Object.values(node.slotMap ?? {})
    .flat()
    .map((child) => h(NodeView, { key: child.id, node: child, scopes }));
  const attributes = { 'data-node-id': node.id, style: themeVariables(node.theme ?? {}) };
  return h(tagOfComponent(node.settings?.component), attributes, [...texts, ...children]);
}

NodeView.props = ['node', 'scopes'];
