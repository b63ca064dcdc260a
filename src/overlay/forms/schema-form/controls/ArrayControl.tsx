import { Plus, Trash2 } from 'lucide-react';
import { useContext, useEffect, useRef, useState } from 'react';
import { branchesOf, seedOf } from '../../../../model/components/schemas/branches.ts';
import { resolveSchema, typeOf } from '../../../../model/components/schemas/resolve.ts';
import { choicesOf, type Json, newId, own, type Schema } from '../../../../model/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { SortableList, SortableRow } from '../../../ui/SortableList.tsx';
import { changeWhole } from '../change-whole.ts';
import { FormContext } from '../form-context.ts';
import { hasBranches, layOut } from '../lay-out.ts';
import type { ValueControlProps } from '../types.ts';
import { itemSchemaAt } from './item-schema.ts';
import { NestedFields } from './NestedFields.tsx';

interface Row {
  id: string;
  item: Json;
}

/** A list whose items can be added, edited, reordered and removed. Each change replaces it whole. */
export default function ArrayControl(props: ValueControlProps) {
  const { schema, label, path, value, readOnly, onChange } = props;
  const { minItems = 0, maxItems = Infinity } = schema;
  const { root, settle } = useContext(FormContext);
  const schemaAt = (index: number) => resolveSchema(itemSchemaAt(schema, index) ?? {}, root);
  const nounAt = (index: number) => schemaAt(index).title ?? 'Item';
  // In a tuple a position has a meaning, so these items never move, and only the last can go.
  const positions = Array.isArray(schema.items) ? schema.items.length : 0;
  const shown = [value, value === undefined && schema.default].find(Array.isArray) ?? [];

  // Items have no ids. These follow the moves made here, so that focus travels with its row.
  const [ids, setIds] = useState<string[]>([]);
  if (ids.length < shown.length) setIds(shown.map((_, index) => ids[index] ?? newId()));
  const rows = shown.map((item, index) => ({
    id: ids[index] ?? String(index),
    item,
    name: (index < positions && schemaAt(index).title) || `${nounAt(index)} ${index + 1}`,
  }));
  const [addedId, setAddedId] = useState<string>();

  function store(next: Row[]) {
    setIds(next.map(({ id }) => id));
    onChange({ from: value, to: next.map(({ item }) => item) });
  }

  function add() {
    const id = newId();
    store([...rows, { id, item: newItem(schemaAt(rows.length), root) }]);
    setAddedId(id);
  }

  function move(id: string, before: string | null) {
    const others = rows.filter((row) => row.id !== id);
    const at = before === null ? others.length : others.findIndex((row) => row.id === before);
    store(others.toSpliced(at, 0, ...rows.filter((row) => row.id === id)));
  }

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const row = addedId && frame.current?.querySelector(`[data-item="${addedId}"]`);
    if (row) row.querySelector<HTMLElement>('input, textarea, select')?.focus();
  }, [addedId]);

  return (
    <div ref={frame} className="field">
      <SortableList label={label} items={rows} empty="None yet." onMove={move}>
        {rows.map((row, index) => {
          const place = {
            label: row.name,
            path: [...path, String(index)],
            value: row.item,
            readOnly,
          };
          return (
            <SortableRow
              key={row.id}
              data-item={row.id}
              item={row}
              title={row.name}
              fixed={readOnly || positions > 0}
              actions={
                !readOnly &&
                (index >= positions || index === rows.length - 1) && (
                  <IconButton
                    icon={Trash2}
                    label={`Remove ${row.name}`}
                    disabled={rows.length <= minItems}
                    hint={
                      rows.length <= minItems ? `There must be at least ${minItems}` : undefined
                    }
                    onClick={() => store(rows.toSpliced(index, 1))}
                  />
                )
              }
            >
              <NestedFields
                entry={layOut(
                  { ...place, schema: { ...schemaAt(index), title: row.name } },
                  root,
                  settle,
                )}
                onChange={(change) => onChange(changeWhole(props, change, shown))}
              />
            </SortableRow>
          );
        })}
      </SortableList>
      {!readOnly && rows.length < maxItems && itemSchemaAt(schema, rows.length) && (
        <Button className="button add-item" icon={Plus} onClick={add}>
          <span className="truncate">Add {nounAt(rows.length)}</span>
        </Button>
      )}
      {rows.length >= maxItems && <p className="muted small">There can be at most {maxItems}.</p>}
    </div>
  );
}

/** What an array's new item starts as: its default, else the least that has its type. */
function newItem(schema: Schema, root: Schema): Json {
  if (schema.default !== undefined) return schema.default;
  const [choice] = choicesOf(schema) ?? [];
  if (choice) return choice.value;
  const [branch] = branchesOf(schema, root);
  if (branch && hasBranches(schema)) return newItem(branch, root);

  const number = schema.minimum ?? Math.min(0, schema.maximum ?? 0);
  const blanks: Record<string, Json> = {
    string: '',
    number,
    integer: number,
    boolean: false,
    array: [],
    object: {},
  };
  return seedOf(schema, root) ?? own(blanks, typeOf(schema) ?? '') ?? null;
}
