import { useAtomValue, useStore } from 'jotai';
import { useState } from 'react';
import { type AssetField, changedFieldsOf } from '../../../model/content/fields.ts';
import { diff } from '../../../model/edits/diff.ts';
import type { Asset } from '../../../model/index.ts';
import { indexAssets, isPage, unlessRefused } from '../../../model/index.ts';
import { readAssets } from '../../engine/look-ups.ts';
import { useAskFirst } from '../../shared/asset/ask-first.ts';
import { lockReason } from '../../shared/PermissionLock.tsx';
import { editorAtom, saveStatusAtom } from '../../state/editing/atoms.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useReadAgain } from '../../state/reads/read-cache.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { attemptOf, reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { titleOfField } from './fields.ts';

interface Revert {
  asset: Asset;
  version: number;
  fields: AssetField[];
  /** What was previewed. */
  result: Asset | undefined;
  onDone(): void;
}

export function useRevert({ asset, version, fields, result, onDone }: Revert) {
  const store = useStore();
  const client = useClient();
  const askFirst = useAskFirst();
  const readAgain = useReadAgain();
  const { run: revert, enabled, permitted, needs } = useOperation('revertToVersion');
  const isSaved = useAtomValue(saveStatusAtom) === 'saved';
  const [isRunning, setRunning] = useState(false);

  function whyNot(): string | undefined {
    if (version === asset.version) return 'This is the current version.';
    if (version === 0) return 'Version 0 is the empty asset as it was created.';
    if (!permitted) return `${lockReason(needs)}.`;
    if (!isSaved) return 'Your changes have to be saved first.';
    return result && changedFieldsOf(asset, result).length === 0
      ? 'Reverting would change nothing.'
      : undefined;
  }

  /** Reads the asset as the revert left it, with the sections that an edit to its list would name. */
  async function recordForUndo(previewed: Asset): Promise<Asset | undefined> {
    const editor = store.get(editorAtom);
    const assets = await readAssets(client, [
      asset.id,
      ...asset.section_ids,
      ...previewed.section_ids,
    ]);
    editor.receive({ assets });
    const stored = assets.find(({ id }) => id === asset.id);
    const before = new Map(editor.state.assets).set(asset.id, asset);
    const edits = stored && unlessRefused(() => diff(before, indexAssets([stored])));
    if (edits) editor.recordStored(`Revert ${asset.title} to v${version}`, edits);
    return stored;
  }

  /** The wire name of the chosen fields suggests their opposite, so another backend may take it so. */
  async function checkOutcome(previewed: Asset) {
    const stored = await recordForUndo(previewed);
    const surprises = stored ? changedFieldsOf(previewed, stored).map(titleOfField) : [];
    const rest = isPage(asset) ? ' The words in its sections have not changed.' : '';
    if (surprises.length === 0)
      return store.set(toastAtom, { tone: 'success', message: `Reverted to v${version}.${rest}` });
    store.set(reportErrorAtom, `The revert differs from its preview in: ${surprises.join(', ')}.`);
  }

  async function run() {
    if (!result || !(await askFirst({ before: asset, after: result, isRevert: true }))) return;
    setRunning(true);
    try {
      await revert({
        id: asset.id,
        version,
        excluded_sections: fields,
        previewed: `"${asset.version}"`,
      });
    } catch (cause) {
      store.set(reportErrorAtom, 'There was a problem reverting to this version.', cause);
      if (cause instanceof Error)
        store.set(toastAtom, { tone: 'info', message: cause.message, attempt: attemptOf(cause) });
      // If a colleague has saved meanwhile, the preview now shows what is really at stake.
      await readAgain();
      return setRunning(false);
    }
    onDone();
    await checkOutcome(result).catch((cause) =>
      store.set(reportErrorAtom, 'The revert was saved, but could not be read back.', cause),
    );
  }

  return { run, enabled, permitted, needs, isRunning, whyNot: isRunning ? undefined : whyNot() };
}
