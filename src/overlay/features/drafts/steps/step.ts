import { useState } from 'react';
import { hasStatus } from '../../../../api/index.ts';
import type { Draft } from '../../../../api/operations/drafts.ts';
import type { WholeDraft } from '../use-draft-actions.ts';

export interface StepProps {
  whole: WholeDraft;
  onClose(): void;
}

/**
 * Gives a function that takes a step on the revision that was in view when its form opened. If the
 * draft has changed since, that is refused once, so that nobody releases what they have not been told of.
 */
export function useSeenRevision({ id, revision }: Draft) {
  const [seen, setSeen] = useState(revision);
  return <Result>(take: (input: { id: string; revision: number }) => Promise<Result>) =>
    take({ id, revision: seen }).catch((error) => {
      if (hasStatus(error, 409) && 'revision' in error.details)
        setSeen(error.details.revision as number);
      throw error;
    });
}
