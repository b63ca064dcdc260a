import { Button } from './Button.tsx';
import { Notice } from './feedback.tsx';

/** A failed read among things that still show. `Failure` is for one that leaves nothing. */
export function FailureNotice({ message, onRetry }: { message: string; onRetry(): void }) {
  return (
    <Notice tone="danger" action={<Button onClick={() => onRetry()}>Try again</Button>}>
      {message}
    </Notice>
  );
}
