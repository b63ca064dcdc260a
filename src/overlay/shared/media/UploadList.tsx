import { atom, useAtomValue, useSetAtom } from 'jotai';
import { X } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { uploadsAtom } from '../../state/uploads.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import './upload-list.css';

/** How many panels and dialogs list the uploads. With none, they float over the page. */
export const shownListsAtom = atom(0);

export function UploadList() {
  const count = useSetAtom(shownListsAtom);
  useLayoutEffect(() => {
    count((lists) => lists + 1);
    return () => count((lists) => lists - 1);
  }, [count]);
  return <UploadRows />;
}

export function UploadRows() {
  const uploads = useAtomValue(uploadsAtom);
  if (uploads.length === 0) return null;
  return (
    <ul className="upload-list" aria-label="Uploads">
      {uploads.map(({ id, name, sent, error, retry, cancel }) => (
        <li key={id} className="row">
          <div className="grow">
            {!error?.startsWith(`"${name}"`) && (
              <p className="truncate" dir="auto">
                {name}
              </p>
            )}
            {error ? (
              <p role="alert" className="field-error small">
                {error}
              </p>
            ) : (
              // Once all has left, the server still has to look at it.
              <progress aria-label={name} value={sent === 1 ? undefined : sent} />
            )}
          </div>
          {retry && <Button onClick={retry}>Retry</Button>}
          <IconButton icon={X} label={`${error ? 'Dismiss' : 'Cancel'} ${name}`} onClick={cancel} />
        </li>
      ))}
    </ul>
  );
}
