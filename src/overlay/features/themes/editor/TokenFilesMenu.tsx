import { ArrowDownUp, Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { exportCss } from '../../../../model/themes/design-tokens/css-file.ts';
import { exportDtcg } from '../../../../model/themes/design-tokens/export-dtcg.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { downloadText } from '../../../ui/download-text.ts';
import { Lazy } from '../../../ui/Lazy.tsx';
import { Menu } from '../../../ui/Menu.tsx';
import { type Row, setTokens, toTokens } from './rows.ts';
import type { ChangeRows } from './use-unsaved-tokens.ts';

const loadImportDialog = () => import('./ImportDialog.tsx');

interface TokenFilesMenuProps {
  themeName: string;
  rows: Row[];
  change: ChangeRows;
}

/** Imports files into the unsaved tokens, and exports those as they stand. */
export function TokenFilesMenu({ themeName, rows, change }: TokenFilesMenuProps) {
  const [isImporting, setImporting] = useState(false);
  const onClose = () => setImporting(false);
  const stem =
    themeName
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'theme';

  return (
    <>
      <Menu
        label="Import and export"
        trigger={(props) => <IconButton icon={ArrowDownUp} label="Import and export" {...props} />}
        items={[
          { label: 'Import tokens…', icon: Upload, run: () => setImporting(true) },
          {
            label: 'Export as DTCG',
            icon: Download,
            run: () =>
              downloadText(`${stem}.tokens.json`, exportDtcg(toTokens(rows)), 'application/json'),
          },
          {
            label: 'Export as CSS',
            icon: Download,
            run: () => downloadText(`${stem}.css`, exportCss(toTokens(rows)), 'text/css'),
          },
        ]}
      />
      {isImporting && (
        <Lazy
          load={loadImportDialog}
          props={{
            current: rows,
            onClose,
            onImport: (tokens) => change((now) => setTokens(now, tokens)),
          }}
          frame={(content) => (
            <Dialog title="Import tokens" size="large" onClose={onClose}>
              {content}
            </Dialog>
          )}
        />
      )}
    </>
  );
}
