import { useSetAtom } from 'jotai';
import { EyeOff, History, Replace, Trash2 } from 'lucide-react';
import {
  ACTIVE_STATUS,
  type Asset,
  DELETED_STATUS,
  type MediaFile,
  mediaKindOf,
  setFields,
} from '../../../model/index.ts';
import { sizeInWords } from '../../../model/media/media-rules.ts';
import { useAskAndSave } from '../../shared/asset/ask-first.ts';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { FileButton } from '../../shared/media/FileButton.tsx';
import { ACCEPTED, formatOfKind } from '../../shared/media/formats.ts';
import { UploadList } from '../../shared/media/UploadList.tsx';
import { useLock } from '../../shared/PermissionLock.tsx';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import { finishPanelAtom, openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { useFileChange } from './use-file-change.ts';

/** What the file is, and all that can be done to an item as a whole. None of it waits for Save. */
export function ItemActions({ item, file }: { item: Asset; file: MediaFile }) {
  const open = useSetAtom(openPanelAtom);
  const finish = useSetAtom(finishPanelAtom);
  const reportError = useSetAtom(reportErrorAtom);
  const save = useAskAndSave();
  const changeFile = useFileChange(item);
  const status = useOperation('setStatus');
  const lock = useLock(status);
  const hasVersions = useOperation('listVersions').enabled;
  const whyHidden = useWhyHidden(item);
  const isDeleted = item.status_id === DELETED_STATUS;
  const size = file.width && `${file.width} × ${file.height}`;

  const setStatus = (verb: string, status_id: number) =>
    save(item, `${verb} ${item.title}`, setFields(item, { status_id })).then(
      (isDone) => isDone && status_id === DELETED_STATUS && finish('media-item'),
      (cause: Error) => reportError(`"${item.title}" was not changed. ${cause.message}`, cause),
    );
  const restore = status.enabled && item.status_id !== ACTIVE_STATUS && (
    <Button onClick={() => setStatus('Restore', ACTIVE_STATUS)} {...lock?.button}>
      Restore
    </Button>
  );

  return (
    <>
      <p className="muted small">
        <bdi>{file.name}</bdi> · {[size, sizeInWords(file.bytes)].filter(Boolean).join(' · ')}
      </p>
      {whyHidden && (
        <Notice tone="warning" icon={EyeOff} action={restore}>
          {isDeleted ? 'It has been deleted.' : hiddenNote(whyHidden)}
        </Notice>
      )}
      <div className="item-actions row">
        <FileButton
          operation="replaceMedia"
          icon={Replace}
          accept={ACCEPTED[formatOfKind(mediaKindOf(item))]}
          onFiles={([chosen]) => chosen && changeFile(chosen)}
        >
          Replace
        </FileButton>
        {hasVersions && (
          <Button icon={History} onClick={() => open('asset-versions', { id: item.id })}>
            Versions
          </Button>
        )}
        <span className="grow" />
        {status.enabled && !isDeleted && (
          <Button
            icon={Trash2}
            onClick={() => setStatus('Delete', DELETED_STATUS)}
            {...lock?.button}
          >
            Delete
          </Button>
        )}
      </div>
      <ModeNotice operation="replaceMedia" />
      <UploadList />
    </>
  );
}
