import type { App, MediaGroup } from '../../../api/index.ts';

/** The media groups that were chosen for one app. */
export interface Selection {
  appId: string;
  groupIds: string[];
}

/** What to save: the changed apps' selections, and what is stored for every other, on offer or not. */
export function uniteSelections(apps: App[], stored: MediaGroup[], changed: Selection[]) {
  const kept = stored.filter((group) => !changed.some(({ appId }) => appId === group.product_id));
  const appIds = new Set([
    ...kept.map((group) => group.product_id),
    ...changed.filter(({ groupIds }) => groupIds.length > 0).map(({ appId }) => appId),
  ]);
  return {
    mediaGroupIds: [...kept.map(({ id }) => id), ...changed.flatMap(({ groupIds }) => groupIds)],
    surIds: apps.filter(({ id }) => appIds.has(id)).map(({ sur_id }) => sur_id),
  };
}
