import { useAtomValue, useSetAtom } from 'jotai';
import { Upload } from 'lucide-react';
import { useCallback, useState } from 'react';
import type { Subtree } from '../../../api/operations/library.ts';
import {
  findPresetFault,
  PRESET_PARTS,
  type PresetOptions,
  type PresetPart,
  toPreset,
  withPreset,
} from '../../../model/components/presets.ts';
import { PRESET_TAG } from '../../../model/components/subtree-rules.ts';
import { setDifference } from '../../../model/edits/build.ts';
import {
  type Assets,
  type Edit,
  locate,
  type NodeSketch,
  readNodes,
} from '../../../model/index.ts';
import { useLock } from '../../shared/PermissionLock.tsx';
import { commitAtom, editorAtom } from '../../state/editing/atoms.ts';
import type { Subject } from '../../state/manifest.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { EntryRow } from './EntryRow.tsx';
import { Results } from './Results.tsx';
import { SearchForm } from './SearchForm.tsx';
import { BLANK_SEARCH } from './search.ts';
import { useLogDownload } from './use-log-download.ts';
import { usePreview } from './use-preview.ts';
import { WriteButton } from './WriteButton.tsx';

type Parts = readonly PresetPart[];
type How = PresetOptions['how'];

const PART_CHOICES: { value: Parts; label: string }[] = [
  { value: PRESET_PARTS, label: 'All data' },
  { value: ['settings'], label: 'Settings' },
  { value: ['theme'], label: 'Theme' },
  { value: ['text'], label: 'Text' },
];

const WAYS: { how: How; verb: string; hint: string }[] = [
  { how: 'use', verb: 'Use', hint: "Replace the chosen parts with the preset's" },
  { how: 'merge', verb: 'Merge', hint: 'Keep whatever the preset does not set' },
];

/** The library's presets for the selected node's component. */
export default function PresetsView({ subject }: { subject: Subject }) {
  return <Presets key={`${subject.section.id}/${subject.node.id}`} subject={subject} />;
}

function Presets({ subject }: { subject: Subject }) {
  const { section, node, definition } = subject;
  const component = node.settings?.component ?? '';
  const [search, setSearch] = useState({ ...BLANK_SEARCH, tags: [PRESET_TAG] });
  const [parts, setParts] = useState<Parts>(PRESET_PARTS);
  const [previewed, setPreviewed] = useState<string>();
  const openPanel = useSetAtom(openPanelAtom);
  const exporting = useAllowance()('createSubtree');
  const exportLock = useLock(exporting);

  return (
    <PanelBody>
      <SearchForm search={search} onChange={setSearch} />
      <Segmented label="Parts to apply" options={PART_CHOICES} value={parts} onChange={setParts} />
      <Results
        search={{ ...search, root_component: component }}
        empty={`No preset was found for ${definition?.title ?? component}. Export one from a component that you like.`}
      >
        {(entry) => (
          <PresetRow
            key={entry.id}
            {...{ entry, subject, parts }}
            isPreviewed={entry.id === previewed}
            onPreview={(isOn) => setPreviewed(isOn ? entry.id : undefined)}
          />
        )}
      </Results>
      {exporting.enabled && (
        <Button
          icon={Upload}
          onClick={() =>
            openPanel('export-preset', { section: section.id, node: node.id, isPreset: true })
          }
          {...exportLock?.button}
        >
          Export Preset
        </Button>
      )}
    </PanelBody>
  );
}

interface PresetRowProps {
  entry: Subtree;
  subject: Subject;
  parts: Parts;
  isPreviewed: boolean;
  onPreview(isOn: boolean): void;
}

function PresetRow({ entry, subject, parts, isPreviewed, onPreview }: PresetRowProps) {
  const { id, title } = entry;
  const { upgrades } = useAtomValue(editorAtom);
  const [section, node] = [subject.section.id, subject.node.id];
  const commit = useSetAtom(commitAtom);
  const toast = useSetAtom(toastAtom);
  const logDownload = useLogDownload();
  // The preview shows what the button last pointed at would do.
  const [shownWay, showWay] = useState<How>('merge');

  const read = readNodes(entry.tree);
  const tree = upgrades && 'nodes' in read ? upgrades.upgrade(entry.tree) : entry.tree;
  const error = 'error' in read ? read.error : findPresetFault(subject.node, tree);

  const arrange = useCallback(
    (assets: Assets, how = shownWay) => ({
      edits: presetEdits(assets, { asset: section, node }, tree, { how, parts }),
      lands: { section, node },
    }),
    [section, node, tree, parts, shownWay],
  );
  usePreview(isPreviewed && !error ? arrange : undefined);

  function run(how: How, verb: string) {
    onPreview(false);
    let isChanged = false;
    const isDone = commit(`${verb} preset ${title}`, (assets) => {
      const { edits } = arrange(assets, how);
      isChanged = edits.length > 0;
      return edits;
    });
    if (!isDone) return;
    if (!isChanged) return toast({ tone: 'info', message: `${title} changes nothing here.` });
    toast({ tone: 'success', message: `Applied ${title}.` });
    logDownload(id);
  }

  return (
    <EntryRow
      {...{ entry, error, isPreviewed, onPreview }}
      nodes={'nodes' in read ? read.nodes.map(toPreset) : []}
    >
      {WAYS.map(({ how, verb, hint }) => (
        <WriteButton
          key={how}
          look={isPreviewed && how === shownWay ? 'primary' : 'plain'}
          hint={hint}
          disabled={Boolean(error)}
          onPointerEnter={() => showWay(how)}
          onFocus={() => showWay(how)}
          onClick={() => run(how, verb)}
        >
          {verb}
        </WriteButton>
      ))}
    </EntryRow>
  );
}

/** The edits that apply a preset to a node. They touch only what differs. */
function presetEdits(
  assets: Assets,
  target: { asset: string; node: string },
  preset: NodeSketch,
  options: PresetOptions,
): Edit[] {
  const node = locate(assets.get(target.asset)?.tree, target.node)?.node;
  return node ? setDifference(assets, target, [], node, withPreset(node, preset, options)) : [];
}
