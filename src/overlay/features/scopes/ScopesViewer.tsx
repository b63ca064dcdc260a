import { useAtomValue, useSetAtom } from 'jotai';
import { Braces, Copy, DatabaseZap, Eye, EyeOff, Hash } from 'lucide-react';
import { useState } from 'react';
import { type CustomScope, isObject, type Json, LEVEL_NAMES } from '../../../model/index.ts';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { useHiddenIn } from '../../shared/asset/use-hidden-in.ts';
import { copyAtom } from '../../shared/copy.ts';
import { customScopesAtom } from '../../state/editing/atoms.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { hostContextAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { Badge, Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { summarize } from './summarize.ts';
import './scopes-viewer.css';

/** The scopes of the route being viewed, searchable by name and by content. */
export default function ScopesViewer() {
  const { url } = useAtomValue(hostContextAtom);
  const custom = useAtomValue(customScopesAtom) ?? [];
  const scopes = useScopes();
  const open = useSetAtom(openPanelAtom);
  const [search, setSearch] = useState('');

  const names = [...new Set([...Object.keys(scopes), ...custom.map(({ key }) => key)])];
  const found = names.filter(
    (name) => !search || matchesSearch(search, name, JSON.stringify(scopes[name])),
  );
  const customScopesButton = (
    <Button icon={DatabaseZap} onClick={() => open('edit-page-data')}>
      Custom Scopes
    </Button>
  );

  return (
    <>
      <PanelHead>
        <SearchInput label="Search scopes" value={search} onChange={setSearch} />
        <p className="muted small truncate">
          Available on <code>{url}</code>
        </p>
      </PanelHead>
      <PanelBody>
        {found.length === 0 && (
          <Empty message={search ? `No scope matches "${search}".` : 'This page has no scopes.'}>
            {customScopesButton}
          </Empty>
        )}
        <List label="Scopes">
          {found.map((name) => (
            <ScopeRow
              key={name}
              name={name}
              data={scopes[name]}
              custom={custom.find(({ key }) => key === name)}
            />
          ))}
        </List>
        {found.length > 0 && customScopesButton}
      </PanelBody>
    </>
  );
}

function ScopeRow({
  name,
  data,
  custom,
}: {
  name: string;
  data: Json | undefined;
  custom?: CustomScope;
}) {
  const copy = useSetAtom(copyAtom);
  const [isOpen, setOpen] = useState(false);
  const id = isObject(data) ? data.id : undefined;
  const hidden = useHiddenIn(data);
  const toggle = () => setOpen(!isOpen);

  const copies = [
    { label: 'Copy scope name', icon: Braces, run: () => copy('the scope name', name) },
    {
      label: 'Copy data',
      icon: Copy,
      disabled: data === undefined,
      run: () => copy('the data', data),
    },
    { label: 'Copy id', icon: Hash, disabled: id === undefined, run: () => copy('the id', id) },
  ];

  return (
    <ListRow
      title={name}
      detail={summarize(data)}
      onOpen={toggle}
      actions={
        <>
          {custom && <Badge tone={custom.level}>{LEVEL_NAMES[custom.level]}</Badge>}
          <IconButton
            icon={isOpen ? EyeOff : Eye}
            label={`View ${name}`}
            aria-expanded={isOpen}
            onClick={toggle}
          />
          <Menu label={`Copy from ${name}`} items={copies} />
        </>
      }
    >
      {hidden.length > 0 && (
        <ul className="hidden-in-scope small" aria-label={`Hidden from pupils in ${name}`}>
          {hidden.map((asset) => (
            <li key={asset.id} className="row">
              <HiddenBadge asset={asset} />
              <span className="truncate">{asset.title}</span>
            </li>
          ))}
        </ul>
      )}
      {isOpen && <CodeBlock label={`Data of ${name}`} value={data} />}
    </ListRow>
  );
}
