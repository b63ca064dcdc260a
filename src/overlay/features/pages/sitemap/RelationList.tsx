import { useSetAtom } from 'jotai';
import { Link, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input } from '../../../../api/index.ts';
import type { Relation } from '../../../../api/operations/sitemap.ts';
import type { Asset } from '../../../../model/index.ts';
import { LINK_FIELDS, setFields } from '../../../../model/index.ts';
import { AssetSearch } from '../../../shared/AssetSearch.tsx';
import { CreateButton } from '../../../shared/CreateButton.tsx';
import { useLock } from '../../../shared/PermissionLock.tsx';
import { confirmAtom } from '../../../state/confirm.ts';
import { saveAtom } from '../../../state/editing/atoms.ts';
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
  page: Asset;
  relation: Relation;
  assets: Asset[];
  /** Stands above the list. */
  children: ReactNode;
}

export function RelationList({ page, relation, assets, children }: RelationListProps) {
  const { title, empty, kind } = RELATIONS[relation];
  const canLink = useOperation('linkAsset').enabled;
  const parent = { id: page.id, title: page.title };
  return (
    <>
      <PanelBody>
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
  const lock = useLock(useOperation('linkAsset'));
  const save = useSetAtom(saveAtom);
  const toast = useSetAtom(toastAtom);
  const reportError = useSetAtom(reportErrorAtom);

  function link({ id, title }: Pick<Asset, 'id' | 'title'>) {
    if (linked.some((asset) => asset.id === id) || page[LINK_FIELDS[kind]]?.includes(id)) {
      return toast({ tone: 'info', message: `"${title}" is linked already.` });
    }
    const edits = setLinks(page, kind, (ids) => [...ids, id]);
    save(`Link ${title} to ${page.title}`, edits).catch((cause: Error) =>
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
  const { enabled, ...allowance } = useOperation('unlinkAsset');
  const save = useSetAtom(saveAtom);
  const lock = useLock(allowance);
  const confirm = useSetAtom(confirmAtom);
  const focusPanel = useSetAtom(focusPanelAtom);
  const reportError = useSetAtom(reportErrorAtom);
  if (!enabled) return null;

  async function unlink() {
    const message = `It leaves "${page.title}", and is not deleted.`;
    if (!(await confirm({ title: `Unlink "${asset.title}"?`, message, action: 'Unlink' }))) return;
    // This button goes with its row.
    focusPanel('sitemap');
    const edits = setLinks(page, kind, (ids) => ids.filter((id) => id !== asset.id), [asset.id]);
    await save(`Unlink ${asset.title} from ${page.title}`, edits).catch((cause: Error) =>
      reportError(`Not unlinked. ${cause.message}`, cause),
    );
  }

  return (
    <IconButton icon={Unlink} label={`Unlink ${asset.title}`} onClick={unlink} {...lock?.button} />
  );
}

/** `known` stands in for the page's links, where a backend's assets do not hold them. */
function setLinks(
  page: Asset,
  kind: LinkKind,
  change: (ids: string[]) => string[],
  known: string[] = [],
) {
  const field = LINK_FIELDS[kind];
  const ids = page[field] ?? known;
  return setFields({ ...page, [field]: ids }, { [field]: change(ids) });
}
