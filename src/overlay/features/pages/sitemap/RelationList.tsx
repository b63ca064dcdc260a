import { useSetAtom } from 'jotai';
import { Link, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input, PageWithRelations } from '../../../../api/index.ts';
import type { Relation } from '../../../../api/operations/sitemap.ts';
import type { Asset } from '../../../../model/index.ts';
import { AssetSearch } from '../../../shared/AssetSearch.tsx';
import { CreateButton } from '../../../shared/CreateButton.tsx';
import { DraftNotice } from '../../../shared/DraftNotice.tsx';
import { useLock } from '../../../shared/PermissionLock.tsx';
import { confirmAtom } from '../../../state/confirm.ts';
import { focusPanelAtom } from '../../../state/panels.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../../state/toasts.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Empty } from '../../../ui/feedback.tsx';
import { List } from '../../../ui/List.tsx';
import { PanelBody, PanelFoot } from '../../../ui/PanelLayout.tsx';
import { Popover } from '../../../ui/Popover.tsx';
import { AssetRow } from './AssetRow.tsx';

type LinkKind = Input<'linkAsset'>['kind'];

/** Sections have no kind of link: they are added and removed on the page itself. */
export const RELATIONS: Record<Relation, { title: string; empty: string; kind?: LinkKind }> = {
  children: { title: 'Content', empty: 'This page has no content.', kind: 'child' },
  embedded: { title: 'Sections', empty: 'This page has no sections of its own.' },
  related: { title: 'Related', empty: 'Nothing is related to this page.', kind: 'related' },
};

interface RelationListProps {
  page: PageWithRelations;
  relation: Relation;
  /** Stands above the list. */
  children: ReactNode;
}

export function RelationList({ page, relation, children }: RelationListProps) {
  const { title, empty, kind } = RELATIONS[relation];
  const assets = page[relation];
  const canLink = useOperation('linkAsset').enabled;
  const parent = { id: page.id, title: page.title };
  return (
    <>
      <PanelBody>
        {kind && canLink && <DraftNotice operation="linkAsset" subject="Linking or unlinking" />}
        {children}
        {assets.length === 0 && <Empty message={empty} />}
        <List label={title}>
          {assets.map((asset) => (
            <AssetRow key={asset.id} asset={asset}>
              {kind && <UnlinkButton page={page} kind={kind} asset={asset} />}
            </AssetRow>
          ))}
        </List>
      </PanelBody>
      {kind && canLink && (
        <PanelFoot>
          <LinkButton page={page} kind={kind} linked={assets} />
          {kind === 'child' && (
            <>
              <CreateButton panel="create-page" props={{ parent }}>
                New Page
              </CreateButton>
              <CreateButton panel="create-asset" props={{ parent }}>
                New Asset
              </CreateButton>
            </>
          )}
        </PanelFoot>
      )}
    </>
  );
}

function LinkButton({ page, kind, linked }: { page: Asset; kind: LinkKind; linked: Asset[] }) {
  const { run, ...allowance } = useOperation('linkAsset');
  const lock = useLock(allowance);
  const toast = useSetAtom(toastAtom);
  const reportError = useSetAtom(reportErrorAtom);

  function link({ id, title }: Pick<Asset, 'id' | 'title'>) {
    if (linked.some((asset) => asset.id === id)) {
      return toast({ tone: 'info', message: `"${title}" is linked already.` });
    }
    run({ id: page.id, kind, child_id: id }).catch((cause: Error) =>
      reportError(`Not linked. ${cause.message}`, cause),
    );
  }

  return (
    <Popover
      label="Choose what to link"
      placement="top-start"
      trigger={(trigger) => (
        <Button {...trigger} icon={Link} {...lock?.button}>
          Link Existing
        </Button>
      )}
    >
      {(close) => (
        <AssetSearch
          onPick={(picked) => {
            close();
            link(picked);
          }}
        />
      )}
    </Popover>
  );
}

function UnlinkButton({ page, kind, asset }: { page: Asset; kind: LinkKind; asset: Asset }) {
  const { run, enabled, ...allowance } = useOperation('unlinkAsset');
  const lock = useLock(allowance);
  const confirm = useSetAtom(confirmAtom);
  const focusPanel = useSetAtom(focusPanelAtom);
  const reportError = useSetAtom(reportErrorAtom);
  if (!enabled) return null;

  async function unlink() {
    const message = `It leaves "${page.title}", and is not deleted.`;
    if (!(await confirm({ title: `Unlink ${asset.title}?`, message, action: 'Unlink' }))) return;
    await run({ id: page.id, kind, child_id: asset.id }).then(
      () => focusPanel('sitemap'),
      (cause: Error) => reportError(`Not unlinked. ${cause.message}`, cause),
    );
  }

  return (
    <IconButton icon={Unlink} label={`Unlink ${asset.title}`} onClick={unlink} {...lock?.button} />
  );
}
