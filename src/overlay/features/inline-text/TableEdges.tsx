import type { Editor } from '@tiptap/core';
import { addColumn, addRow, findTable, selectedRect } from '@tiptap/pm/tables';
import { useEditorState } from '@tiptap/react';
import { Plus } from 'lucide-react';
import type { Box } from '../../host/marked-nodes.ts';
import { IconButton } from '../../ui/Button.tsx';

/** A "+" under the table that holds the caret, and one beside it. `box` is where the text is. */
export function TableEdges({ editor, box }: { editor: Editor; box: Box | undefined }) {
  const table = useEditorState({
    editor,
    selector({ editor: { state } }) {
      const found = findTable(state.selection.$from);
      return found && { position: found.pos, size: found.node.nodeSize };
    },
  });
  const drawn = table && editor.view.nodeDOM(table.position);
  const frame = drawn instanceof Element && drawn.closest('.inline-rich-text');
  if (!box || !frame) return null;
  const { left, top, width, height } = (drawn.firstElementChild ?? drawn).getBoundingClientRect();
  const origin = frame.getBoundingClientRect();

  function add(what: 'row' | 'column') {
    const { tr } = editor.state;
    const cells = selectedRect(editor.state);
    if (what === 'row') addRow(tr, cells, cells.map.height);
    else addColumn(tr, cells, cells.map.width);
    editor.view.dispatch(tr);
    editor.view.focus();
  }

  return (
    <div
      className="table-edges"
      style={{ left: left - origin.left, top: top - origin.top, width, height }}
    >
      <IconButton icon={Plus} label="Add a row" onClick={() => add('row')} />
      <IconButton icon={Plus} label="Add a column" onClick={() => add('column')} />
    </div>
  );
}
