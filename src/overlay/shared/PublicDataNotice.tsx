import { Globe } from 'lucide-react';
import { Notice } from '../ui/feedback.tsx';

/** Stands wherever extended data is shown, since it looks like a place for private notes. */
export function PublicDataNotice() {
  return (
    <Notice icon={Globe}>
      <strong>This data is public.</strong> It is sent with the page, so anyone who opens that can
      read it. Keep answers and private notes out of it.
    </Notice>
  );
}
