import { Check } from 'lucide-react';
import { Notice } from '../../ui/feedback.tsx';

/** Always mounted, so that a screen reader hears of the success. */
export function ImportStatus({ isDone }: { isDone: boolean }) {
  return (
    <div role="status">
      {isDone && (
        <Notice tone="success" icon={Check}>
          Import Successful! You can close this window.
        </Notice>
      )}
    </div>
  );
}
