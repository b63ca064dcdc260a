import { useStore } from 'jotai';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { App, MediaGroup } from '../../../api/index.ts';
import { type Asset, isEqual, mergeIds, setFields } from '../../../model/index.ts';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { isActiveApp } from '../../shared/admin/app-options.ts';
import { MediaGroupsField } from '../../shared/admin/MediaGroupsField.tsx';
import { useAppMediaGroups } from '../../shared/admin/use-media-groups.ts';
import { AssetHeading } from '../../shared/asset/AssetHeading.tsx';
import { useAskAndSaveForm } from '../../shared/asset/ask-first.ts';
import { useCurrentApp } from '../../shared/use-current-app.ts';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { editorStateAtom } from '../../state/editing/atoms.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import './asset-media-groups.css';

export default function AssetMediaGroupsPanel({ id }: AssetPanelProps) {
  return (
    <WithAsset id={id}>
      {(asset) => (
        <WithRead name="listApps" input={{}}>
          {({ apps }) => (
            <WithFreshRead
              name="listAssetMediaGroups"
              input={{ assetId: asset.id }}
              problem="Unable to fetch media groups"
              frame={withoutSave}
            >
              {({ media_groups }) => <SelectionForm {...{ asset, apps }} stored={media_groups} />}
            </WithFreshRead>
          )}
        </WithRead>
      )}
    </WithAsset>
  );
}

function withoutSave(content: ReactNode) {
  return (
    <>
      <PanelBody>{content}</PanelBody>
      <PanelFoot>
        <span className="grow" />
        <Button look="primary" disabled>
          Save
        </Button>
      </PanelFoot>
    </>
  );
}

interface SelectionFormProps {
  asset: Asset;
  apps: App[];
  stored: MediaGroup[];
}

function SelectionForm({ asset, apps, stored }: SelectionFormProps) {
  const store = useStore();
  const saveStep = useAskAndSaveForm();
  const [offered] = useState(() => apps.filter(isActiveApp));
  // The groups that were just read, with what this tab has changed and not saved.
  const [opened] = useState(() => {
    const confirmed = store.get(editorStateAtom).confirmed.assets.get(asset.id) ?? asset;
    return mergeIds(
      confirmed.media_group_ids,
      asset.media_group_ids,
      stored.map(({ id }) => id),
    );
  });
  const [openAppId, setOpenAppId] = useState(useCurrentApp(apps)?.id);
  const form = useRecordForm({ groupIds: opened });
  const chosen = form.watch('groupIds');
  const hiddenApps = apps.filter(
    (app) => !isActiveApp(app) && stored.some((group) => group.product_id === app.id),
  );

  async function save({ groupIds }: { groupIds: string[] }) {
    if (isEqual(groupIds.toSorted(), opened.toSorted())) return;
    const edits = setFields({ ...asset, media_group_ids: opened }, { media_group_ids: groupIds });
    await saveStep(
      asset,
      `Change the media groups of ${asset.title}`,
      edits,
      'Saved the media groups.',
    );
  }

  return (
    <RecordForm form={form} operation="setAssetMediaGroups" onSave={save}>
      <AssetHeading asset={asset} />
      {offered.length === 0 && <Empty message="There is no active app." />}
      <List label="Apps">
        {offered.map((app) => (
          <AppRow
            key={app.id}
            app={app}
            chosen={chosen}
            onOpen={() => setOpenAppId(app.id === openAppId ? undefined : app.id)}
          >
            {app.id === openAppId && <MediaGroupsField form={form} name="groupIds" app={app} />}
          </AppRow>
        ))}
      </List>
      {hiddenApps.length > 0 && (
        <Notice tone="neutral">
          Its groups in inactive apps stay as they are:{' '}
          {hiddenApps.map((app) => app.display_name).join(', ')}.
        </Notice>
      )}
    </RecordForm>
  );
}

interface AppRowProps {
  app: App;
  /** The ids of the chosen groups, of every app. */
  chosen: string[];
  onOpen(): void;
  /** The app's groups, while it is the selected one. */
  children: ReactNode;
}

function AppRow({ app, chosen, onOpen, children }: AppRowProps) {
  const groups = useAppMediaGroups(app).data?.media_groups;
  const count = groups?.filter(({ id }) => chosen.includes(id)).length;
  const Chevron = children ? ChevronDown : ChevronRight;
  return (
    <ListRow
      lead={<Chevron aria-hidden />}
      title={app.display_name}
      detail={`${count ?? '…'} of ${groups?.length ?? '…'} Media Groups`}
      aria-current={Boolean(children)}
      onOpen={onOpen}
    >
      {children && <div className="app-media-groups">{children}</div>}
    </ListRow>
  );
}
