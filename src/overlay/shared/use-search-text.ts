import { useSettled } from '../ui/use-settled.ts';

const PAUSE_MS = 200;

/** What to ask the backend for: the words in a search box, once the typing has paused. */
export const useSearchText = (typed: string) => useSettled(typed.trim(), PAUSE_MS);
