import { Upload } from 'lucide-react';
import { type ComponentProps, useRef } from 'react';
import type { OperationName } from '../../../api/index.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Button } from '../../ui/Button.tsx';
import { useLock } from '../PermissionLock.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** What the files are for. It hides or locks the button. */
  operation: OperationName;
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** Opens the browser's file chooser. */
export function FileButton({ operation, accept, multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const allowance = useOperation(operation);
  const lock = useLock(allowance);
  if (!allowance.enabled) return null;

  return (
    <>
      <Button icon={Upload} onClick={() => input.current?.click()} {...button} {...lock?.button} />
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
