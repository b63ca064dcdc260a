import { useStore } from 'jotai';
import { useCallback, useState } from 'react';
import { hasStatus } from '../../../../api/index.ts';
import type { ThemeRecord } from '../../../../api/operations/themes.ts';
import { findTokensFault } from '../../../../model/themes/theme-rules.ts';
import { confirmAtom } from '../../../state/confirm.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { toastAtom } from '../../../state/toasts.ts';
import { useUnsavedGuard } from '../../../state/unsaved.ts';
import { type Row, replaceRows, toRows, toTokens } from './rows.ts';

export type ChangeRows = (change: (rows: Row[]) => Row[]) => void;

const OVERWRITE = {
  title: 'Someone else saved this theme',
  message: 'Saving now replaces their version with yours. Theirs stays under Earlier saves.',
  action: 'Save mine',
};

/** A theme's tokens as they are being edited. Nothing is stored before `save`. */
export function useUnsavedTokens(theme: ThemeRecord) {
  const store = useStore();
  const { run, ...allowance } = useOperation('updateTheme');
  const { mutate: readAgain } = useRead('readTheme', { id: theme.id });
  const [base, setBase] = useState(() => ({ version: theme.version, rows: toRows(theme.tokens) }));
  const [rows, setRows] = useState(base.rows);
  const [failure, setFailure] = useState<string>();
  const [isSaving, setSaving] = useState(false);

  const hasChanges =
    rows.length !== base.rows.length ||
    rows.some(
      (row, index) =>
        row.tokenName !== base.rows[index]?.tokenName ||
        row.tokenValue !== base.rows[index]?.tokenValue,
    );
  useUnsavedGuard('theme-edit', hasChanges);

  // A colleague's save is taken in only while there is nothing of one's own to lose.
  if (theme.version > base.version && !hasChanges && !isSaving) {
    const fresh = replaceRows(rows, theme.tokens);
    setBase({ version: theme.version, rows: fresh });
    setRows(fresh);
  }

  async function send(json: string, version: number | undefined): Promise<void> {
    try {
      const saved = await run({ id: theme.id, json, version });
      setBase({ version: saved.theme.version, rows });
      store.set(toastAtom, { tone: 'success', message: `Saved ${theme.name}.` });
    } catch (error) {
      if (hasStatus(error, 409)) {
        if (await store.set(confirmAtom, OVERWRITE)) return send(json, undefined);
        // So that Discard leads to the colleague's version.
        readAgain();
      }
      setFailure(`Not saved. ${(error as Error).message}`);
    }
  }

  async function save() {
    const tokens = toTokens(rows);
    const fault =
      tokens.length === 0 ? 'There are no tokens, so nothing was saved.' : findTokensFault(tokens);
    setFailure(fault);
    if (fault || isSaving) return;
    setSaving(true);
    await send(JSON.stringify({ ...theme.json_data, tokens }), base.version);
    setSaving(false);
  }

  const change: ChangeRows = useCallback((next) => {
    setFailure(undefined);
    setRows(next);
  }, []);
  return {
    ...allowance,
    rows,
    change,
    hasChanges,
    isSaving,
    failure,
    save,
    discard: () => change(() => base.rows),
  };
}
