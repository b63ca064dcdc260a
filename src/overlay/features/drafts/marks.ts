import type { DraftChange } from '../../../api/operations/drafts.ts';
import type { Change } from '../../../model/changes/change.ts';
import type { ComposedPage, Edit } from '../../../model/index.ts';

export interface Mark {
  kind: Change['kind'];
  section: string;
  /** Without one, the whole section. */
  node?: string;
}

/** Where a page shows what the changes did. A mark whose node is not drawn on this side finds nothing to frame. */
export function findMarks(
  changes: DraftChange[],
  { sections }: Pick<ComposedPage, 'sections'>,
): Required<Mark>[] {
  const marks = changes.flatMap(({ edits, created }) => {
    const found = [
      ...created.map((section): Mark => ({ kind: 'added', section })),
      ...edits.flatMap(markOf),
    ];
    const isMove = ['added', 'removed'].every((wanted) =>
      found.some(({ kind }) => kind === wanted),
    );
    return isMove ? found.map((mark): Mark => ({ ...mark, kind: 'moved' })) : found;
  });

  const onPage = marks.flatMap(({ kind, section, node }) => {
    const root = sections.find(({ id }) => id === section)?.tree.id;
    return root === undefined ? [] : { kind, section, node: node ?? root };
  });
  // Of several marks of one node, the first says most: a new section's other fields come after it.
  return [
    ...new Map(onPage.toReversed().map((mark) => [`${mark.section} ${mark.node}`, mark])).values(),
  ].reverse();
}

function markOf(edit: Edit): Mark[] {
  switch (edit.op) {
    case 'create':
      return [{ kind: 'added', section: edit.section.id }];
    case 'set':
      return [{ kind: 'changed', section: edit.asset, node: edit.node }];
    case 'set-theme':
      return [];
    default: {
      const kind = ({ insert: 'added', remove: 'removed', move: 'moved' } as const)[edit.op];
      const [{ asset, slot }, id] =
        edit.op === 'move' ? [edit.to, edit.id] : [edit.at, edit.item.id];
      return [slot ? { kind, section: asset, node: id } : { kind, section: id }];
    }
  }
}
