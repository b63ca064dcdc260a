import { useStore } from 'jotai';
import {
  CalendarDays,
  Copy,
  CornerDownRight,
  Eye,
  ListChecks,
  Pencil,
  Plus,
  Unlink,
  Waypoints,
} from 'lucide-react';
import { useRef, useState } from 'react';
import {
  type Asset,
  DELETED_STATUS,
  isPage,
  newId,
  PAGE_TYPE,
  pathOf,
} from '../../../model/index.ts';
import { AssetSearch } from '../../shared/AssetSearch.tsx';
import { useLock } from '../../shared/PermissionLock.tsx';
import { titleOfPermission } from '../../shared/permissions.ts';
import type { Store } from '../../state/atoms.ts';
import { assetsAtom, editorAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { focusPanelAtom, openPanelAtom } from '../../state/panels.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Spinner } from '../../ui/feedback.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { kindInside } from './AddRow.tsx';
import {
  addingAtom,
  currentKeyAtom,
  keyOf,
  type ShownRow,
  setOpenAtom,
  tickAtom,
} from './state.ts';
import { useCreation } from './use-creation.ts';
import { useMove } from './use-move.ts';

const LEFT_OUT = {
  asset_theme: ` Themes were left out, since they need the ${titleOfPermission('themes.edit')} permission.`,
  public_info: ` Dates were left out, since they need the ${titleOfPermission('content.publish')} permission.`,
};

interface RowActionsProps {
  asset: Asset;
  row: ShownRow;
  isFiltered: boolean;
}

export function RowActions({ asset, row: { trail, parents }, isFiltered }: RowActionsProps) {
  const store = useStore();
  const client = useClient();
  const create = useCreation();
  const move = useMove();
  const [adding, copying] = [useOperation('addPage'), useOperation('duplicatePage')];
  const [addLock, copyLock] = [useLock(adding), useLock(copying)];
  const moveLock = useLock(useOperation('linkAsset'));
  const [isCopying, setCopying] = useState(false);
  const [isMoving, setMoving] = useState(false);
  /** Kept after a failure, whose copy may have been made after all. */
  const requestKey = useRef(newId());

  const { id, title } = asset;
  const parent = parents.find((each) => each.id === trail.at(-2));
  const isOrdinary = isPage(asset) && asset.status_id !== DELETED_STATUS;
  const report = (what: string) => (cause: Error) =>
    store.set(reportErrorAtom, `${what} ${cause.message}`, cause);
  const focusTree = () =>
    store.get(hostAtom).root.querySelector<HTMLElement>('.curriculum-tree')?.focus();

  function startAdding() {
    store.set(setOpenAtom, trail, true);
    store.set(addingAtom, keyOf(trail));
  }

  async function duplicate() {
    const input = { id, parent: (parent ?? parents[0])?.id, request_key: requestKey.current };
    const { pages, left_out } = await create(`Duplicate ${title}`, () =>
      client.call('duplicatePage', input),
    );
    const copy = pages[0] as Asset;
    const inside = pages.length > 1 ? `, with ${countOf(pages.length - 1, 'page')} inside,` : '';
    const lacks = left_out.map((field) => LEFT_OUT[field]).join('');
    const message = `"${copy.title}"${inside} is hidden from pupils until it is Active.${lacks}`;
    requestKey.current = newId();
    store.set(toastAtom, { tone: 'success', title: 'Duplicated', message });
    if (isFiltered) return;
    focusTree();
    store.set(currentKeyAtom, keyOf([...trail.slice(0, -1), copy.id]));
  }

  function startCopying() {
    if (isCopying) return;
    setCopying(true);
    duplicate()
      .catch(report(`"${title}" was not duplicated.`))
      .finally(() => setCopying(false));
  }

  async function moveInto(holder: { id: string; title: string }) {
    setMoving(false);
    await store.get(editorAtom).read([holder.id]);
    store.set(focusPanelAtom, 'curriculum');
    move(trail, { parent: [holder.id], before: null }, `"${title}" is now in "${holder.title}".`);
  }

  function takeOut() {
    focusTree();
    move(trail, { parent: [], before: null }, `"${title}" has left "${parent?.title}".`);
  }

  return (
    <div className="curriculum-tools row">
      <Button icon={Eye} onClick={() => store.get(hostAtom).adapter.navigate(pathOf(asset))}>
        Open
      </Button>
      {isOrdinary && !isFiltered && adding.enabled && (
        <Button icon={Plus} onClick={startAdding} {...addLock?.button}>
          Add {kindInside(asset).toLowerCase()}
        </Button>
      )}
      {isOrdinary && copying.enabled && (
        <Button icon={isCopying ? Spinner : Copy} onClick={startCopying} {...copyLock?.button}>
          Duplicate
        </Button>
      )}
      <span className="grow" />
      <Menu
        label={`More for ${title}`}
        items={[
          !isFiltered && {
            label: 'Move to…',
            icon: CornerDownRight,
            run: () => setMoving(true),
            ...moveLock?.item,
          },
          parent && {
            label: `Take out of ${parent.title}`,
            icon: Unlink,
            run: takeOut,
            ...moveLock?.item,
          },
          Boolean(asset.child_ids?.length) && {
            label: 'Tick it and all inside',
            icon: ListChecks,
            run: () => tickAllInside(store, id).catch(report('Nothing was ticked.')),
          },
          {
            label: 'Dates',
            icon: CalendarDays,
            run: () => store.set(openPanelAtom, 'edit-asset-public', { id }),
          },
          {
            label: 'Used on',
            icon: Waypoints,
            run: () => store.set(openPanelAtom, 'used-on', { id }),
          },
          {
            label: 'Quick Edit',
            icon: Pencil,
            run: () => store.set(openPanelAtom, 'edit-asset', { id }),
          },
        ]}
      />
      {isMoving && (
        <Dialog title={`Move "${title}" to…`} onClose={() => setMoving(false)}>
          <AssetSearch
            type={PAGE_TYPE}
            current={parent?.id}
            onPick={(holder) => moveInto(holder).catch(report(`"${title}" was not moved.`))}
          />
        </Dialog>
      )}
    </div>
  );
}

/** Reads the branches that are folded too. What is Deleted stays unticked, so that it stays Deleted. */
async function tickAllInside(store: Store, top: string) {
  const met = new Set([top]);
  const found = [top];
  for (let level = [top]; level.length > 0; ) {
    const children = level.flatMap((id) => store.get(assetsAtom).get(id)?.child_ids ?? []);
    const ids = [...new Set(children)].filter((id) => !met.has(id));
    for (const id of ids) met.add(id);
    await store.get(editorAtom).read(ids);
    level = ids.filter((id) => store.get(assetsAtom).get(id)?.status_id !== DELETED_STATUS);
    found.push(...level);
  }
  store.set(tickAtom, found, true);
}
