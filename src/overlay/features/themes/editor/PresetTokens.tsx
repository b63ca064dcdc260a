import { Plus } from 'lucide-react';
import { referencesIn } from '../../../../model/themes/token-references.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { matchesSearch } from '../../../ui/matches-search.ts';
import { type Row, setTokens } from './rows.ts';
import type { TabProps } from './tab-props.ts';

const MAX_SHOWN = 60;

interface PresetTokensProps extends Pick<TabProps, 'rows' | 'surroundings'> {
  filter: string;
  onAdd(rows: Row[]): void;
}

/** The tokens that the app's components read and the theme lacks. Each is added as the page has it now. */
export function PresetTokens({
  rows,
  surroundings: { defaults, follow },
  filter,
  onAdd,
}: PresetTokensProps) {
  const active = new Set(rows.map(({ tokenName }) => tokenName));
  const shared = [...defaults.values()].flatMap(referencesIn);
  const names = [...new Set([...shared, ...defaults.keys()])].filter(
    (name) => !active.has(name) && matchesSearch(filter, name),
  );

  return (
    <Disclosure title="Preset Tokens" count={names.length}>
      <List label="Preset Tokens">
        {names.slice(0, MAX_SHOWN).map((tokenName) => {
          const current = follow(tokenName).trim();
          const tokenValue = current === tokenName ? (defaults.get(tokenName) ?? '') : current;
          return (
            <ListRow
              key={tokenName}
              title={<code>{tokenName}</code>}
              detail={tokenValue}
              actions={
                <IconButton
                  icon={Plus}
                  label={`Add ${tokenName}`}
                  onClick={() => onAdd(setTokens(rows, [{ tokenName, tokenValue }]))}
                />
              }
            />
          );
        })}
      </List>
      {names.length > MAX_SHOWN && (
        <p className="muted small">Filter to find the other {names.length - MAX_SHOWN}.</p>
      )}
    </Disclosure>
  );
}
