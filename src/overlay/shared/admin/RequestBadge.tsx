import type { AccessRequest } from '../../../api/operations/access.ts';
import type { AppId } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import type { Tone } from '../../ui/tone.ts';
import { useCurrentApp } from '../use-current-app.ts';

const LOOKS: Record<AccessRequest['status'], { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'info' },
  approved: { label: 'Approved', tone: 'success' },
  denied: { label: 'Denied', tone: 'danger' },
  revoked: { label: 'Revoked', tone: 'warning' },
};

/** The newest of the requests that would unlock a tool in an app: those for it, and for all apps. */
export function findRequest(requests: AccessRequest[] | undefined, toolId: string, app: AppId) {
  return requests?.find(
    (request) => request.tool.id === toolId && (!request.app || request.app.id === app),
  );
}

/** Where the user's request for a tool stands, in `app` or the one being edited, if they have made one. */
export function RequestBadge({ toolId, app }: { toolId: string; app?: AppId }) {
  const current = useCurrentApp(useRead('listApps', {}, { revalidateIfStale: false }).data?.apps);
  const { data } = useRead('listOwnAccessRequests', {}, { revalidateIfStale: false });
  const request = findRequest(
    data?.results,
    toolId,
    app === undefined ? (current?.id ?? null) : app,
  );
  return request && <StatusBadge status={request.status} />;
}

export function StatusBadge({ status }: Pick<AccessRequest, 'status'>) {
  const { label, tone } = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
