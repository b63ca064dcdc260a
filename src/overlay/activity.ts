// Counts the work that the overlay has under way, for the shell's idle signal.

let running = 0;
const listeners = new Set<() => void>();

function count(change: 1 | -1) {
  running += change;
  for (const listener of listeners) listener();
}

export const isWorking = () => running > 0;

/** Hears of each piece of work that begins or ends. Returns the clean-up. */
export function onActivity(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Counts as work until the function that it returns is called, which must be once. */
export function beginWork(): () => void {
  count(1);
  return () => count(-1);
}

/** Counts as work until it settles, either way. */
export function working<Result>(promise: Promise<Result>): Promise<Result> {
  const end = beginWork();
  promise.then(end, end);
  return promise;
}
