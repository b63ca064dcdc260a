import { useEffect, useState } from 'react';
import { beginWork } from '../activity.ts';

/** `value`, once it has stopped changing for `delayMs`. */
export function useSettled<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  const isBehind = !Object.is(settled, value);
  useEffect(() => (isBehind ? beginWork() : undefined), [isBehind]);
  return settled;
}
