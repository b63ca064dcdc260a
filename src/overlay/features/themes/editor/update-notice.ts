const FIRST_DAY = Date.UTC(2025, 1, 28);
const DAYS_SHOWN = 28;
const DAY_MS = 86_400_000;

export function isUpdateNoticeDue(now: Date): boolean {
  const days = (now.getTime() - FIRST_DAY) / DAY_MS;
  return days >= 0 && days < DAYS_SHOWN;
}
