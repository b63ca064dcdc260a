import { useSetAtom } from 'jotai';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { App, MediaGroup } from '../../../api/index.ts';
import { type Asset, isEqual } from '../../../model/index.ts';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { isActiveApp } from '../../shared/admin/app-options.ts';
import { MediaGroupsField } from '../../shared/admin/MediaGroupsField.tsx';
import { useAppMediaGroups } from '../../shared/admin/use-media-groups.ts';
import { AssetHeading } from '../../shared/asset/AssetHeading.tsx';
import { useCurrentApp } from '../../shared/use-current-app.ts';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { type Selection, uniteSelections } from './unite-selections.ts';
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
  const read = useOperation('listAssetMediaGroups');
  const write = useOperation('setAssetMediaGroups');
  const toast = useSetAtom(toastAtom);
  const [offered] = useState(() => apps.filter(isActiveApp));
  const [opened] = useState(() =>
    offered.map(({ id: appId }) => ({
      appId,
      groupIds: stored.filter((group) => group.product_id === appId).map(({ id }) => id),
    })),
  );
  const [openAppId, setOpenAppId] = useState(useCurrentApp(apps)?.id);
  const form = useRecordForm<{ selections: Selection[] }>({ selections: opened });
  const selections = form.watch('selections');
  const hiddenApps = apps.filter(
    (app) => !isActiveApp(app) && stored.some((group) => group.product_id === app.id),
  );

  async function save(values: { selections: Selection[] }) {
    const changed = values.selections.filter((now, index) => !isEqual(now, opened[index]));
    if (changed.length === 0) return;
    // Read again, so that what a colleague has since saved for another app is kept too.
    const { media_groups } = await read.run({ assetId: asset.id });
    await write.run({ assetId: asset.id, ...uniteSelections(apps, media_groups, changed) });
    toast({ tone: 'success', message: 'Saved the media groups.' });
  }

  return (
    <RecordForm form={form} operation="setAssetMediaGroups" onSave={save}>
      <AssetHeading asset={asset} />
      {offered.length === 0 && <Empty message="There is no active app." />}
      <List label="Apps">
        {offered.map((app, index) => (
          <AppRow
            key={app.id}
            app={app}
            chosen={selections[index]?.groupIds.length ?? 0}
            onOpen={() => setOpenAppId(app.id === openAppId ? undefined : app.id)}
          >
            {app.id === openAppId && (
              <MediaGroupsField form={form} name={`selections.${index}.groupIds`} app={app} />
            )}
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
  chosen: number;
  onOpen(): void;
  /** The app's groups, while it is the selected one. */
  children: ReactNode;
}

function AppRow({ app, chosen, onOpen, children }: AppRowProps) {
  const total = useAppMediaGroups(app).data?.media_groups.length;
  const Chevron = children ? ChevronDown : ChevronRight;
  return (
    <ListRow
      lead={<Chevron aria-hidden />}
      title={app.display_name}
      detail={`${chosen} of ${total ?? '…'} Media Groups`}
      aria-current={Boolean(children)}
      onOpen={onOpen}
    >
      {children && <div className="app-media-groups">{children}</div>}
    </ListRow>
  );
}
