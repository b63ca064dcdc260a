import { useAtomValue, useSetAtom } from 'jotai';
import { ExternalLink, Plus, SquareDashed } from 'lucide-react';
import { useRef } from 'react';
import {
  type Asset,
  type Assets,
  type Edit,
  insertItem,
  isOutlet,
  LEVEL_NAMES,
  type Level,
  newId,
} from '../../../model/index.ts';
import { HiddenNotice } from '../../shared/asset/hidden.tsx';
import { EditingLock } from '../../shared/EditingLock.tsx';
import { ReachNotice } from '../../shared/ReachNotice.tsx';
import { useAtlas } from '../../shared/use-atlas.ts';
import { assetsAtom, commitAtom } from '../../state/editing/atoms.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Button } from '../../ui/Button.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { useKeepFocus } from '../../ui/use-keep-focus.ts';
import { ItemList } from './ItemList.tsx';
import { SectionRow } from './SectionRow.tsx';
import { useWriteLock } from './use-write-lock.ts';

/** The sections of one level's page, and the ways to add to them. */
export function LevelSections({ level, page }: { level: Level; page: Asset }) {
  const assets = useAtomValue(assetsAtom);
  const open = useSetAtom(openPanelAtom);
  const commit = useSetAtom(commitAtom);
  const { enabled, disabled, hint } = useWriteLock();
  const canLookUp = useOperation('readAssets').enabled;
  const atlas = useAtlas();
  const addButton = useRef<HTMLButtonElement>(null);
  useKeepFocus(() => addButton.current);

  const hasOutlet = page.section_ids.flatMap((id) => assets.get(id) ?? []).some(isOutlet);
  const comesAfter = level === 'template' && page.settings['template-component-order'] === 'after';
  const lock = { disabled, hint };

  return (
    <>
      <PanelBody>
        <h3 className="truncate">
          <strong>{page.title}</strong>
        </h3>
        <HiddenNotice asset={page} />
        <ReachNotice level={level} owner={page.id} />
        <EditingLock />
        <ItemList
          list={{ asset: page.id }}
          label={`${LEVEL_NAMES[level]} sections`}
          empty="No sections yet. Add one below."
        >
          {(item) => <SectionRow item={item} />}
        </ItemList>
        {enabled && (
          <div className="row">
            <Button
              ref={addButton}
              icon={Plus}
              {...lock}
              onClick={() => open('add-components', { page: page.id, before: null })}
            >
              Add a section
            </Button>
            {level !== 'page' && !hasOutlet && (
              <Button
                look="quiet"
                icon={SquareDashed}
                disabled={disabled}
                hint={hint ?? 'Marks where the levels inside this one go'}
                onClick={() => commit('Add Outlet', (now) => addOutlet(now, page, comesAfter))}
              >
                Add an outlet
              </Button>
            )}
          </div>
        )}
      </PanelBody>
      <PanelFoot>
        {enabled && canLookUp && (
          <Button {...lock} onClick={() => open('add-components-by-id')}>
            Add by Id
          </Button>
        )}
        <Button
          icon={ExternalLink}
          disabled={atlas.disabled}
          hint={atlas.hint ?? "Opens this page's relationship builder in Atlas"}
          onClick={() => atlas.open('relationships', page.id)}
        >
          Edit
        </Button>
      </PanelFoot>
    </>
  );
}

/** Gives a page an outlet where its inner levels stand already, so that nothing moves on the page. */
function addOutlet(assets: Assets, page: Asset, innerLevelsComeFirst: boolean): Edit[] {
  const id = newId();
  const before = innerLevelsComeFirst ? (page.section_ids[0] ?? null) : null;
  return [
    { op: 'create', section: { id, product_id: page.product_id, title: 'Outlet', tree: null } },
    insertItem(assets, { asset: page.id, before }, { id }),
  ];
}
