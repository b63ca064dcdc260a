const MAX_PAUSE_MS = 30 * 60_000;

interface Dated {
  user: { id: string };
  start_date_utc: string;
  create_date_utc: string;
}

/** Gathers changes, which come newest first, into one person's runs without a long pause. */
export function groupSittings<Change extends Dated>(changes: readonly Change[]) {
  const sittings: [Change, ...Change[]][] = [];
  for (const change of changes) {
    const sitting = sittings.at(-1);
    const later = sitting?.at(-1);
    const leadsOn =
      later?.user.id === change.user.id &&
      Date.parse(later.start_date_utc) - Date.parse(change.create_date_utc) <= MAX_PAUSE_MS;
    if (sitting && leadsOn) sitting.push(change);
    else sittings.push([change]);
  }
  return sittings;
}
