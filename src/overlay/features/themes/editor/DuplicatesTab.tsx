import { CircleCheck } from 'lucide-react';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Badge, Empty } from '../../../ui/feedback.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { PanelBody } from '../../../ui/PanelLayout.tsx';
import { findDuplicates, keepOnly, restoreAll, rowInEffect } from './rows.ts';
import type { TabProps } from './tab-props.ts';

const MAX_SHOWN = 40;

/** For each repeated name: keep one of its values, or all of them under numbered names. */
export function DuplicatesTab({ rows, change }: TabProps) {
  const duplicates = findDuplicates(rows);
  if (duplicates.length === 0)
    return <Empty icon={CircleCheck} message="No token name is used twice." />;

  return (
    <PanelBody>
      {duplicates.slice(0, MAX_SHOWN).map(([name, same]) => {
        const effective = rowInEffect(same);
        return (
          <Disclosure
            key={name}
            title={name}
            count={same.length}
            actions={
              <Button
                hint={`Keeps each value, as ${name}-1, ${name}-2 and so on. ${name} keeps the one in effect.`}
                onClick={() => change((all) => restoreAll(all, name))}
              >
                Restore all
              </Button>
            }
          >
            <List label={`Values of ${name}`}>
              {same.map((row) => (
                <ListRow
                  key={row.key}
                  aria-current={row === effective}
                  title={<code>{row.tokenValue || '(blank)'}</code>}
                  actions={
                    <>
                      {row === effective && <Badge tone="info">In effect</Badge>}
                      <Button
                        aria-label={`Keep ${row.tokenValue}`}
                        onClick={() => change((all) => keepOnly(all, row))}
                      >
                        Keep
                      </Button>
                    </>
                  }
                />
              ))}
            </List>
          </Disclosure>
        );
      })}
      {duplicates.length > MAX_SHOWN && (
        <p className="muted">{duplicates.length - MAX_SHOWN} more follow as these are resolved.</p>
      )}
    </PanelBody>
  );
}
