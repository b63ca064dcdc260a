import { type ReactNode, useState } from 'react';
import type { Problem } from '../../../../model/index.ts';
import { isColor } from '../../../ui/color.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import type { compareImport, TokenChange } from './import-changes.ts';

const PAGE_SIZE = 10;

type ImportPreviewProps = ReturnType<typeof compareImport> & { problems: Problem[] };

export function ImportPreview({ problems, changed, added, leftAlone }: ImportPreviewProps) {
  return (
    <>
      <Group title="Problems" items={problems} draw={({ message }) => message} />
      <Group title="Changed" items={changed} draw={drawChange} />
      <Group title="Added" items={added} draw={drawChange} />
      <Group title="Left alone" items={leftAlone} draw={drawChange} />
    </>
  );
}

function drawChange({ tokenName, tokenValue, before }: TokenChange) {
  return (
    <div className="import-change">
      <code>{tokenName}</code>
      <span>
        {before && (
          <>
            <del className="muted">{drawValue(before)}</del> →{' '}
          </>
        )}
        {drawValue(tokenValue)}
      </span>
    </div>
  );
}

function drawValue(css: string) {
  return (
    <code>
      {isColor(css) && <span className="import-swatch" style={{ backgroundColor: css }} />}
      {css}
    </code>
  );
}

interface GroupProps<Item> {
  title: string;
  items: Item[];
  draw(item: Item): ReactNode;
}

function Group<Item>({ title, items, draw }: GroupProps<Item>) {
  const [wanted, setWanted] = useState(1);
  if (items.length === 0) return null;
  const pageCount = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.min(wanted, pageCount);
  const positions = [...items.entries()].slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <Disclosure title={title} count={items.length}>
      <ul className="import-lines" aria-label={title}>
        {positions.map(([position, item]) => (
          <li key={position}>{draw(item)}</li>
        ))}
      </ul>
      <Pager page={page} pageCount={pageCount} onChange={setWanted} />
    </Disclosure>
  );
}
