import { useSetAtom } from 'jotai';
import { Pencil, X } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { type Asset, DELETED_STATUS, isMediaId } from '../../../model/index.ts';
import { useWhyHidden } from '../../state/editing/hidden.ts';
import { useRestingAsset } from '../../state/editing/use-records.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { IconButton } from '../../ui/Button.tsx';
import type { ControlProps } from '../../ui/Field.tsx';
import { useFileZone } from './file-zone.ts';
import { lackOf, type MediaFormat } from './formats.ts';
import { MediaPicker } from './MediaPicker.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { useFormatCheck } from './use-format-check.ts';
import { useUploads } from './use-uploads.ts';
import './media-choice.css';

interface MediaChoiceProps {
  format: MediaFormat;
  label: string;
  /** An item's id, an address, or blank. */
  src: string;
  /** Whether the use has alt text of its own, so that the item needs none. */
  isDescribed?: boolean;
  readOnly: boolean;
  control: ControlProps;
  onChange(id: string): void;
  onClear(): void;
}

/** What is chosen, as a button that opens the picker and takes a dropped or pasted file. */
export function MediaChoice(props: MediaChoiceProps) {
  const { format, label, src, isDescribed, readOnly, control } = props;
  const [isPicking, setPicking] = useState(false);
  const open = useSetAtom(openPanelAtom);
  const hasLibrary = useOperation('listMedia').enabled;
  const id = isMediaId(src) ? src : '';
  const isUnknown = useRead('readAssets', id ? { ids: [id] } : null).data?.ids.length === 0;
  const item = useRestingAsset(id);
  const warning = useWarning(item, isDescribed);
  const { upload } = useUploads();
  const fits = useFormatCheck(format);

  // An upload takes a while, and the field may hold something else by then.
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  const zone = useFileZone((files) => {
    let isFilled = false;
    upload(files, (arrived) => {
      if (readOnly || isFilled || !fits(arrived)) return;
      isFilled = true;
      latest.current.onChange(arrived.id);
    });
  });

  const unread = isUnknown ? `An unknown ${format}` : 'Loading…';
  return (
    <>
      <div className="input media-choice" {...zone}>
        <button
          type="button"
          className="row grow"
          disabled={readOnly || !hasLibrary}
          aria-haspopup="dialog"
          onClick={() => setPicking(true)}
          {...control}
          aria-describedby={`${control.id}-chosen ${control['aria-describedby']}`}
        >
          <Thumbnail item={item} format={format} address={id ? undefined : src} />
          <span id={`${control.id}-chosen`} className="grow">
            <span className="truncate" dir="auto">
              {id ? (item?.title ?? unread) : `Choose a ${format}…`}
            </span>{' '}
            {warning && <span className="media-lack small">{warning}</span>}
          </span>
        </button>
        {item && hasLibrary && (
          <IconButton
            icon={Pencil}
            label={`Details of ${item.title}`}
            onClick={() => open('media-item', { id })}
          />
        )}
        {src && !readOnly && (
          <IconButton icon={X} label={`Clear ${label}`} onClick={props.onClear} />
        )}
      </div>
      {isPicking && (
        <MediaPicker
          format={format}
          current={id}
          onPick={(picked) => latest.current.onChange(picked)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

function useWarning(item: Asset | undefined, isDescribed = false): string | undefined {
  const isHidden = useWhyHidden(item) !== undefined;
  if (isHidden) return item?.status_id === DELETED_STATUS ? 'Deleted' : 'Hidden from pupils';
  const lack = item && !isDescribed && lackOf(item);
  return lack ? `No ${lack}` : undefined;
}
