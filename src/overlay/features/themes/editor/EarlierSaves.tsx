import { useStore } from 'jotai';
import { History } from 'lucide-react';
import { useState } from 'react';
import type { Theme, Token } from '../../../../model/index.ts';
import { WithRead } from '../../../shared/WithRead.tsx';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { reportErrorAtom, toastAtom } from '../../../state/toasts.ts';
import { confirmDiscardAtom } from '../../../state/unsaved.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Badge } from '../../../ui/feedback.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { Popover } from '../../../ui/Popover.tsx';
import { Time } from '../../../ui/Time.tsx';

interface EarlierSavesProps {
  theme: Theme;
  hasChanges: boolean;
  onLoad(tokens: Token[]): void;
}

/** Puts an earlier save into the editor, where it previews like any change until it is saved. */
export function EarlierSaves({
  theme: { id, version: current },
  hasChanges,
  onLoad,
}: EarlierSavesProps) {
  const store = useStore();
  const { run, enabled } = useOperation('readThemeSave');
  const [page, setPage] = useState(1);
  if (!enabled) return null;

  async function load(version: number) {
    if (hasChanges && !(await store.set(confirmDiscardAtom, 'theme-edit'))) return;
    try {
      onLoad((await run({ id, version })).tokens);
      store.set(toastAtom, {
        tone: 'info',
        message: `The editor holds v${version}. Save to go back to it.`,
      });
    } catch (cause) {
      store.set(
        reportErrorAtom,
        `v${version} could not be read. ${(cause as Error).message}`,
        cause,
      );
    }
  }

  return (
    <Popover
      label="Earlier saves"
      placement="bottom-end"
      trigger={(props) => <IconButton icon={History} label="Earlier saves" {...props} />}
    >
      {(close) => (
        <WithRead name="listThemeSaves" input={{ id, page }}>
          {({ results, pagination }) => (
            <>
              <List label="Earlier saves">
                {results.map(({ version, user_name, create_date_utc }) => (
                  <ListRow
                    key={version}
                    title={`v${version} · ${user_name}`}
                    detail={<Time iso={create_date_utc} />}
                    actions={version === current && <Badge tone="success">Current</Badge>}
                    onOpen={() => {
                      close();
                      load(version);
                    }}
                  />
                ))}
              </List>
              <Pager page={page} pageCount={pagination.pages.length} onChange={setPage} />
            </>
          )}
        </WithRead>
      )}
    </Popover>
  );
}
