import { useAtomValue, useSetAtom } from 'jotai';
import { Braces, ExternalLink, Eye, FileJson, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { setDifference } from '../../../model/edits/build.ts';
import type { Assets } from '../../../model/index.ts';
import { type Asset, indexAssets, isPage, type JsonObject } from '../../../model/index.ts';
import { JsonOverlay } from '../../forms/json/JsonOverlay.tsx';
import { commitAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Menu } from '../../ui/Menu.tsx';
import { useLock } from '../PermissionLock.tsx';
import { PublicDataNotice } from '../PublicDataNotice.tsx';
import { useAtlas } from '../use-atlas.ts';
import { useAskAboutEdits } from './ask-first.ts';

/** The entries that both menus have, and the overlay that View Data opens. */
function useSharedItems(asset: Asset, pagePrefix: string, atlasLabel: string) {
  const { adapter } = useAtomValue(hostAtom);
  const { open, ...atlasLock } = useAtlas();
  const [isViewing, setViewing] = useState(false);
  const { id, title } = asset;
  return {
    viewPage: isPage(asset) && {
      label: 'View Page',
      icon: Eye,
      run: () => adapter.navigate(pagePrefix + encodeURIComponent(id)),
    },
    viewData: { label: 'View Data', icon: Braces, run: () => setViewing(true) },
    atlas: { label: atlasLabel, icon: ExternalLink, ...atlasLock, run: () => open('asset', id) },
    viewer: isViewing && (
      <JsonOverlay
        title="View Data"
        subtitle={title}
        value={asset}
        onClose={() => setViewing(false)}
      />
    ),
  };
}

/** The menu of an asset's card. The asset must come from `useAsset`, so that edits can name it. */
export function AssetOptionsMenu({ asset }: { asset: Asset }) {
  const { viewPage, viewData, atlas, viewer } = useSharedItems(asset, '/', 'Edit in Atlas');
  const saving = useOperation('saveEdits');
  const lock = useLock(saving);
  const commit = useSetAtom(commitAtom);
  const ask = useAskAboutEdits();
  const [isEditing, setEditing] = useState(false);

  const editData = saving.enabled && {
    label: 'Edit Extended Data',
    icon: FileJson,
    run: () => setEditing(true),
    ...lock?.item,
  };
  // The template flag is part of this data.
  async function save(saved: JsonObject, opened: JsonObject) {
    const build = (assets: Assets) =>
      setDifference(assets, { asset: asset.id }, ['extended_data'], opened, saved);
    const isWanted = await ask(asset, build(indexAssets([asset])));
    return isWanted && commit(`Edit the data of ${asset.title}`, build);
  }

  return (
    <>
      <Menu label="Options" items={[viewPage, atlas, viewData, editData]} />
      {viewer}
      {isEditing && (
        <JsonOverlay
          title="Edit Extended Data"
          subtitle={asset.title}
          value={asset.extended_data}
          notice={<PublicDataNotice />}
          onSave={save}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** The menu of an asset in a list. */
export function AssetActionMenu({ asset }: { asset: Asset }) {
  const { viewPage, viewData, atlas, viewer } = useSharedItems(asset, '/pages/', 'View in Atlas');
  const openPanel = useSetAtom(openPanelAtom);
  const quickEdit = {
    label: 'Quick Edit',
    icon: Pencil,
    run: () => openPanel('edit-asset', { id: asset.id }),
  };
  const remove = {
    label: 'Remove',
    icon: Trash2,
    disabled: true,
    hint: 'Set it to Deleted instead',
    run() {},
  };
  return (
    <>
      <Menu
        label={`Actions for ${asset.title}`}
        items={[viewPage, quickEdit, viewData, atlas, remove]}
      />
      {viewer}
    </>
  );
}
