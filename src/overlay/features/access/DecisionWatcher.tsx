import { useSetAtom } from 'jotai';
import { useEffect, useRef } from 'react';
import { usePermissions } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { toastAtom } from '../../state/toasts.ts';

const POLL_MS = 10_000;

/** Draws nothing. It hears of decisions on the user's requests, so that locks follow without a reload. */
export function DecisionWatcher() {
  const toast = useSetAtom(toastAtom);
  const { mutate: rereadPermissions } = usePermissions();
  const { data, mutate } = useRead('listOwnAccessRequests', {});
  const requests = data?.results;
  const known = useRef(requests);
  const isWaiting = requests?.some(({ status }) => status === 'pending');

  // swr's own polling would stop for good at the first failure.
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => document.hidden || mutate(), POLL_MS);
    return () => clearInterval(timer);
  }, [isWaiting, mutate]);

  useEffect(() => {
    for (const { id, status, tool } of requests ?? []) {
      const before = known.current?.find((request) => request.id === id);
      if (!before || before.status === status || status === 'pending') continue;
      rereadPermissions();
      const tone = status === 'approved' ? 'success' : 'info';
      toast({ tone, message: `Your access to ${tool.title} was ${status}.` });
    }
    known.current = requests;
  }, [requests, rereadPermissions, toast]);

  return null;
}
