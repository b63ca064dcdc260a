import type { AccessRequest } from '../../../api/operations/access.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import type { Tone } from '../../ui/tone.ts';

const LOOKS: Record<AccessRequest['status'], { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'info' },
  approved: { label: 'Approved', tone: 'success' },
  denied: { label: 'Denied', tone: 'danger' },
  revoked: { label: 'Revoked', tone: 'warning' },
};

/** Where the user's request for a tool stands, if they have made one. */
export function RequestBadge({ toolId }: { toolId: string }) {
  const { data } = useRead('listOwnAccessRequests', {}, { revalidateIfStale: false });
  const request = data?.results.find(({ tool }) => tool.id === toolId);
  return request && <StatusBadge status={request.status} />;
}

export function StatusBadge({ status }: Pick<AccessRequest, 'status'>) {
  const { label, tone } = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
