import { useAtomValue, useSetAtom } from 'jotai';
import { Pencil } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect } from 'react';
import type { Item } from '../../../model/index.ts';
import { type JsonObject, type TreeNode, walk } from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { NodeName } from '../../shared/NodeName.tsx';
import { type OfferedCommand, useCommands } from '../../shared/use-commands.ts';
import { wordsOf } from '../../shared/words-of.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { confirmRemoveAtom, duplicateItemAtom, moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { nameOfItem, placeBeside } from '../../state/editing/items.ts';
import { selectedRefAtom } from '../../state/editing/subject.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { editNodeAtom, hoverAtom, isSameNode } from '../../state/selection.ts';
import { matchesShortcut } from '../../state/shortcuts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { SortableRow } from '../../ui/SortableList.tsx';
import { useExportItems } from './use-library-items.ts';
import { useWriteLock } from './use-write-lock.ts';

const EXCERPT_LENGTH = 80;

interface ItemRowProps {
  item: Item;
  /** The node, or the section's root. An outlet has none. */
  node: TreeNode | null | undefined;
  /** The node's first words by default. */
  detail?: string;
  badges?: ReactNode;
  /** The whole options menu, given the ways to arrange the item. */
  options?(arranging: MenuItem[]): MenuItem[];
  children?: ReactNode;
}

/** A section or a slot's node: drag, edit, options and remove. Hovering outlines it on the page. */
export function ItemRow({
  item,
  node,
  detail,
  badges,
  options = (all) => all,
  children,
}: ItemRowProps) {
  const name = nameOfItem(useAtomValue(assetsAtom), useAtomValue(catalogueAtom), item);
  const selection = useAtomValue(selectedRefAtom);
  const editNode = useSetAtom(editNodeAtom);
  const hover = useSetAtom(hoverAtom);
  const scopes = useScopes();
  const lock = useWriteLock();
  const actions = useItemActions(item);
  const remove = actions.find(({ command }) => command.id === 'delete');
  // A row that goes from under the pointer never hears the pointer leave.
  useEffect(() => () => hover(undefined), [hover]);

  const { list, id } = item;
  const listing = list.slot
    ? { section: list.asset, owner: selection?.owner }
    : { section: id, owner: list.asset };
  const ref = node ? { ...listing, node: node.id } : undefined;
  const exportItems = useExportItems(ref);
  const menu = options([...actions.filter((action) => action !== remove), ...exportItems]);
  const edit =
    ref &&
    (() => {
      editNode(ref);
      revealNode(ref);
    });

  /** While focus is in the row, shortcuts act on its item, whatever is selected. */
  function runShortcut(event: KeyboardEvent) {
    const action = actions.find(({ command }) =>
      command.shortcuts?.some((shortcut) => matchesShortcut(shortcut, event)),
    );
    if (!action) return;
    event.preventDefault();
    if (!action.disabled) action.run();
  }

  return (
    <SortableRow
      item={{ id, name }}
      fixed={!lock.enabled}
      locked={lock.hint}
      title={<NodeName node={node}>{name}</NodeName>}
      detail={detail ?? (node && firstWordsOf(node, scopes))}
      aria-current={ref && isSameNode(ref, selection)}
      onOpen={edit}
      onKeyDown={runShortcut}
      onPointerEnter={() => hover(ref)}
      onPointerLeave={() => hover(undefined)}
      actions={
        <>
          {badges}
          {edit && <IconButton icon={Pencil} label={`Edit ${name}`} onClick={edit} />}
          {menu.length > 0 && <Menu label={`Options for ${name}`} items={menu} />}
          {remove && (
            <IconButton
              icon={remove.icon}
              label={`${list.slot ? 'Delete' : 'Remove'} ${name}`}
              disabled={remove.disabled}
              hint={remove.hint}
              onClick={remove.run}
            />
          )}
        </>
      }
    >
      {children}
    </SortableRow>
  );
}

function firstWordsOf(tree: TreeNode, scopes: JsonObject): string | undefined {
  for (const node of walk(tree)) {
    const words = wordsOf(node, scopes);
    if (words) return words.slice(0, EXCERPT_LENGTH);
  }
  return undefined;
}

/** The commands that arrange the selection, with their names and shortcuts, aimed at an item instead. */
function useItemActions(item: Item): OfferedCommand[] {
  const assets = useAtomValue(assetsAtom);
  const move = useSetAtom(moveItemAtom);
  const duplicate = useSetAtom(duplicateItemAtom);
  const remove = useSetAtom(confirmRemoveAtom);
  const commands = useCommands();
  const isLocked = useWriteLock().disabled;

  const nudge = (direction: -1 | 1) => {
    const place = placeBeside(assets, item, direction);
    return place && (() => move(item, place));
  };
  const isOutlet = !item.list.slot && !assets.get(item.id)?.tree;
  const actions = {
    duplicate: isOutlet ? undefined : () => duplicate(item),
    'move-up': nudge(-1),
    'move-down': nudge(1),
    delete: () => remove(item),
  };

  return Object.entries(actions).flatMap(([id, run]) => {
    const offered = commands.get(id);
    return offered ? [{ ...offered, disabled: isLocked || !run, run: () => run?.() }] : [];
  });
}
