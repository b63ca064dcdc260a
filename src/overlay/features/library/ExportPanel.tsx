import { useAtomValue } from 'jotai';
import { toPreset } from '../../../model/components/presets.ts';
import { PRESET_TAG } from '../../../model/components/subtree-rules.ts';
import { labelOf, locate } from '../../../model/index.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Empty } from '../../ui/feedback.tsx';
import { EntryForm } from './EntryForm.tsx';

interface ExportProps {
  section?: string;
  node?: string;
  isPreset?: boolean;
}

/** Puts a node into the library: whole, or as a preset. */
export default function ExportPanel({
  section: sectionId = '',
  node: nodeId = '',
  isPreset,
}: ExportProps) {
  const section = useAtomValue(assetsAtom).get(sectionId);
  const { run } = useOperation('createSubtree');
  const location = locate(section?.tree, nodeId);
  if (!section || !location)
    return <Empty message="The component to export is not on this page." />;

  const { node, parent } = location;
  const isSection = !parent && !isPreset;
  return (
    <EntryForm
      operation="createSubtree"
      initial={{
        title: labelOf(node) ?? (isSection ? section.title : ''),
        description: '',
        product_id: section.product_id,
        tags: isPreset ? [PRESET_TAG] : [],
      }}
      tree={isPreset ? toPreset(node) : node}
      save={run}
    />
  );
}
