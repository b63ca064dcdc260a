import { useSetAtom } from 'jotai';
import { FileJson, Upload, X } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { Token } from '../../../../model/index.ts';
import { importTokens } from '../../../../model/themes/design-tokens/import-tokens.ts';
import {
  listTokenSets,
  readTokenFile,
} from '../../../../model/themes/design-tokens/read-token-file.ts';
import type { TokenFile } from '../../../../model/themes/design-tokens/source-token.ts';
import { reportErrorAtom, toastAtom } from '../../../state/toasts.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { countOf } from '../../../ui/count-of.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Badge, Empty } from '../../../ui/feedback.tsx';
import { Switch } from '../../../ui/inputs.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { compareImport } from './import-changes.ts';
import './import-dialog.css';

type PickedFile = TokenFile & { sets: { name: string; count: number; isOn: boolean }[] };

interface ImportDialogProps {
  current: readonly Token[];
  onImport(tokens: Token[]): void;
  onClose(): void;
}

async function pick(file: File): Promise<PickedFile> {
  const read = { name: file.name, text: await file.text() };
  return { ...read, sets: listTokenSets(read).map((set) => ({ ...set, isOn: true })) };
}

/**
 * Files from two folders may share a name, so the later is numbered. It replaces the earlier only
 * where that is the same file again, or one that could not be read and has been mended.
 */
function withFile(files: PickedFile[], file: PickedFile): PickedFile[] {
  if (files.some(({ text }) => text === file.text)) return files;
  const others = files.filter((other) => other.name !== file.name || !readTokenFile(other).problem);
  const taken = new Set(others.map(({ name }) => name));
  let { name } = file;
  for (let copy = 2; taken.has(name); copy++) name = file.name.replace(/(\.\w+)?$/, ` (${copy})$1`);
  return [...others, { ...file, name }];
}

/** Shows what token files would do to the unsaved tokens, and changes them only when asked. */
export default function ImportDialog({ current, onImport, onClose }: ImportDialogProps) {
  const toast = useSetAtom(toastAtom);
  const reportError = useSetAtom(reportErrorAtom);
  const input = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<PickedFile[]>([]);

  const preview = useMemo(() => {
    const sets = Object.fromEntries(
      files.map((file) => [file.name, file.sets.filter((set) => set.isOn).map((set) => set.name)]),
    );
    const existingNames = current.map(({ tokenName }) => tokenName);
    const { tokens, problems } = importTokens(files, { sets, existingNames });
    return { ...compareImport(current, tokens), problems };
  }, [files, current]);
  const { added, changed, leftAlone, problems } = preview;
  const count = added.length + changed.length;
  const counted = countOf(count, 'token');

  async function add(chosen: File[]) {
    try {
      const picked = await Promise.all(chosen.map(pick));
      setFiles((now) => picked.reduce(withFile, now));
    } catch (cause) {
      reportError(`A file could not be read. ${(cause as Error).message}`, cause);
    }
  }

  function toggleSet(file: PickedFile, name: string) {
    const sets = file.sets.map((set) => (set.name === name ? { ...set, isOn: !set.isOn } : set));
    setFiles(files.map((each) => (each === file ? { ...file, sets } : each)));
  }

  function apply() {
    onImport(
      [...changed, ...added].map(({ tokenName, tokenValue }) => ({ tokenName, tokenValue })),
    );
    toast({ tone: 'info', message: `Imported ${counted}. Save to keep the change.` });
    onClose();
  }

  return (
    <Dialog
      title="Import tokens"
      subtitle="Nothing is stored until you save the theme."
      size="large"
      onClose={onClose}
      actions={
        <>
          <Button icon={Upload} data-autofocus onClick={() => input.current?.click()}>
            Choose files
          </Button>
          <span className="grow muted small" role="status">
            {files.length > 0 &&
              `${added.length} added, ${changed.length} changed, ${leftAlone.length} left alone, ${problems.length} to check`}
          </span>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={count === 0} onClick={apply}>
            {count === 0 ? 'Import' : `Import ${counted}`}
          </Button>
        </>
      }
    >
      <input
        ref={input}
        type="file"
        aria-label="Token files"
        accept=".json,.tokens,.css"
        multiple
        hidden
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          // Lets the same file be chosen again, once it is mended.
          target.value = '';
        }}
      />
      {files.length === 0 ? (
        <Empty
          icon={FileJson}
          message="Choose one or more files: W3C design tokens, Tokens Studio or CSS."
        />
      ) : (
        <>
          <List label="Files">
            {files.map((file) => (
              <ListRow
                key={file.name}
                lead={<FileJson aria-hidden />}
                title={file.name}
                detail={
                  file.sets.length > 1 && 'Choose sets. Where two share a name, the later wins.'
                }
                actions={
                  <IconButton
                    icon={X}
                    label={`Remove ${file.name}`}
                    onClick={() => setFiles(files.filter((each) => each !== file))}
                  />
                }
              >
                {file.sets.length > 1 && (
                  <fieldset className="import-sets" aria-label={`Sets of ${file.name}`}>
                    {file.sets.map(({ name, count: size, isOn }) => (
                      <span key={name} className="row">
                        <Switch
                          id={`set/${file.name}/${name}`}
                          checked={isOn}
                          onChange={() => toggleSet(file, name)}
                        />
                        <label htmlFor={`set/${file.name}/${name}`}>{name}</label>
                        <Badge>{size}</Badge>
                      </span>
                    ))}
                  </fieldset>
                )}
              </ListRow>
            ))}
          </List>
          <ImportPreview {...preview} />
        </>
      )}
    </Dialog>
  );
}
