import { ApiError, type Input } from '../../api/index.ts';
import { toPreset } from '../../model/components/presets.ts';
import { PRESET_TAG, SUBTREE_RULES, SUBTREE_TAGS } from '../../model/components/subtree-rules.ts';
import { checkRecord } from '../../model/content/record-rules.ts';
import { type NodeSketch, readNodes } from '../../model/index.ts';
import { parseJson } from '../../model/json/parse-json.ts';
import { checkStorable } from '../http/read-input.ts';
import type { Entry } from './write-subtrees.ts';

const MAX_COMPONENT_LENGTH = 200;

/** Tags as the wire has them, joined by commas. Case, spaces and repeats change nothing. */
export function splitTags(joined = ''): string[] {
  return [...new Set(joined.split(',').map((tag) => tag.trim().toLowerCase()))].filter(Boolean);
}

/** The export form as an entry. Whatever is wrong with it is a 400 that says so. */
export function readEntry(form: Input<'createSubtree'>): Entry {
  const details = {
    title: form.title.trim(),
    description: form.description.trim(),
    tags: splitTags(form.tags),
  };
  const [problem] = checkRecord(SUBTREE_RULES, details);
  if (problem) throw new ApiError(400, problem.message);

  const isPreset = details.tags.includes(PRESET_TAG);
  const stray = details.tags.find((tag) =>
    isPreset ? tag !== PRESET_TAG : !SUBTREE_TAGS.includes(tag),
  );
  if (stray)
    throw new ApiError(400, `A ${isPreset ? 'preset' : 'subtree'} cannot have the tag "${stray}".`);

  const tree = readTree(form.tree);
  const component = tree.settings?.component ?? '';
  if (form.root_component.trim() !== component) {
    throw new ApiError(400, `root_component must be "${component}", as the tree says.`);
  }
  if (component.length > MAX_COMPONENT_LENGTH) {
    throw new ApiError(400, `root_component must be at most ${MAX_COMPONENT_LENGTH} characters.`);
  }
  return {
    ...details,
    product_id: form.product_id?.trim(),
    tree: isPreset ? toPreset(tree) : tree,
  };
}

function readTree(text: string): NodeSketch {
  const parsed = parseJson(text);
  if ('error' in parsed) throw new ApiError(400, `The tree is not valid JSON. ${parsed.error}`);
  checkStorable(parsed.value, ['tree']);
  const read = readNodes(parsed.value);
  if ('error' in read) throw new ApiError(400, read.error);
  const [tree, ...others] = read.nodes;
  if (!tree || others.length > 0) throw new ApiError(400, 'An entry has one root node.');
  return tree;
}
