import { Box, ChevronRight, PanelTop, SquareDashed, Type } from 'lucide-react';
import { memo } from 'react';
import { isEqual } from '../../../model/index.ts';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { NodeName } from '../../shared/NodeName.tsx';
import { useRestingAsset } from '../../state/editing/use-records.ts';
import { Dot } from '../../ui/feedback.tsx';
import type { Row } from './rows.ts';

export const ROW_HEIGHT = 28;
const INDENT = 14;

/** How far a row's content stands from the left. */
export const indentOf = ({ depth }: Row) => 4 + Math.max(depth - 1, 0) * INDENT;

export interface RowActions {
  toggle(row: Row): void;
  edit(row: Row): void;
  hover(row: Row): void;
  press(row: Row, event: PointerEvent): void;
}

interface OutlineRowProps {
  id: string;
  row: Row;
  top: number;
  isSelected: boolean;
  actions: RowActions;
}

/** Any edit lists all the rows anew, so they are compared by value. */
export const OutlineRow = memo(RowView, isEqual);

/** The tree holds the focus and the keys, and points at its row by id. */
function RowView({ id, row, top, isSelected, actions }: OutlineRowProps) {
  const { kind, depth, label, detail, isOpen, node } = row;

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the tree has the keys
    // biome-ignore lint/a11y/useFocusableInteractive: the tree has aria-activedescendant
    <div
      role="treeitem"
      className="outline-row row"
      data-kind={kind}
      aria-level={depth + 1}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      style={{ top, height: ROW_HEIGHT, paddingLeft: indentOf(row) }}
      id={id}
      onClick={() => actions.edit(row)}
      onPointerEnter={() => actions.hover(row)}
      onPointerDown={({ nativeEvent }) => actions.press(row, nativeEvent)}
    >
      {kind === 'level' ? (
        <Dot tone={row.level} />
      ) : (
        <span
          className="outline-toggle"
          aria-hidden
          onClick={(event) => {
            event.stopPropagation();
            actions.toggle(row);
          }}
        >
          {isOpen !== undefined && <ChevronRight />}
        </span>
      )}
      <RowIcon row={row} />
      <span className="outline-label truncate">
        <NodeName node={node}>{label}</NodeName>
      </span>{' '}
      <span className="grow truncate muted">{detail}</span>
      {row.asset && <RowBadge id={row.asset} />}
    </div>
  );
}

function RowBadge({ id }: { id: string }) {
  return <HiddenBadge asset={useRestingAsset(id)} />;
}

function RowIcon({ row: { kind, depth, holds } }: { row: Row }) {
  if (kind === 'outlet') return <SquareDashed aria-hidden />;
  if (kind !== 'node') return null;
  if (depth === 1) return <PanelTop aria-hidden />;
  return holds.length > 0 ? <Box aria-hidden /> : <Type aria-hidden />;
}
