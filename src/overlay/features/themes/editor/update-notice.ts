const FIRST_SHOWN = Date.UTC(2025, 1, 28);
const FIRST_HIDDEN = Date.UTC(2025, 2, 28);

export function isUpdateNoticeDue(now: Date): boolean {
  return now.getTime() >= FIRST_SHOWN && now.getTime() < FIRST_HIDDEN;
}
