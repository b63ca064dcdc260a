import { useStore } from 'jotai';
import { useCallback, useState } from 'react';
import type { Theme, Token } from '../../../../model/index.ts';
import { setThemeFields } from '../../../../model/index.ts';
import type { MergeConflict } from '../../../../model/json/merge/merge.ts';
import { merge } from '../../../../model/json/merge/merge.ts';
import { findTokensFault } from '../../../../model/themes/theme-rules.ts';
import { confirmAtom } from '../../../state/confirm.ts';
import { editorStateAtom, saveAtom } from '../../../state/editing/atoms.ts';
import { useReadTheme } from '../../../state/editing/use-records.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { useUnsavedGuard } from '../../../state/unsaved.ts';
import { type Row, replaceRows, toRows, toTokens } from './rows.ts';

export type ChangeRows = (change: (rows: Row[]) => Row[]) => void;

const askAbout = (conflicts: MergeConflict[]) => {
  const names = conflicts.flatMap(({ path: [name] }) => (typeof name === 'string' ? name : []));
  const what = names.length > 0 ? new Intl.ListFormat('en').format(names) : 'the same tokens';
  return {
    title: 'Someone else saved this theme',
    message: `You have both changed ${what}. Saving keeps yours there, and their other changes. Their version stays under Earlier saves.`,
    action: 'Save mine',
  };
};

/** A theme's tokens as they are being edited. Nothing is stored before `save`. */
export function useUnsavedTokens(theme: Theme) {
  const store = useStore();
  const { run: _, ...allowance } = useOperation('updateTheme');
  const readTheme = useReadTheme();
  const [base, setBase] = useState(() => ({ tokens: theme.tokens, rows: toRows(theme.tokens) }));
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

  // An undo or a colleague's save is taken in only while there is nothing of one's own to lose.
  if (theme.tokens !== base.tokens && !hasChanges && !isSaving) {
    const fresh = replaceRows(rows, theme.tokens);
    setBase({ tokens: theme.tokens, rows: fresh });
    setRows(fresh);
  }

  /** Saves what has changed since `base`, over whatever else has been saved meanwhile. */
  async function send(tokens: Token[]) {
    const current = (await readTheme(theme.id)) ?? theme;
    const { value, conflicts } = merge(base.tokens, tokens, current.tokens);
    if (conflicts.length > 0 && !(await store.set(confirmAtom, askAbout(conflicts))))
      throw new Error(`Someone else has saved "${theme.name}" since you opened it.`);

    const edits = setThemeFields(store.get(editorStateAtom), theme.id, { tokens: value });
    await store.set(saveAtom, `Edit ${theme.name}`, edits, `Saved ${theme.name}.`);
    setBase({ tokens, rows });
  }

  async function save() {
    const tokens = toTokens(rows);
    const fault =
      tokens.length === 0 ? 'There are no tokens, so nothing was saved.' : findTokensFault(tokens);
    setFailure(fault);
    if (fault || isSaving) return;
    setSaving(true);
    await send(tokens).catch((error: Error) => setFailure(`Not saved. ${error.message}`));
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
