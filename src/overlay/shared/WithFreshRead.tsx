import { useSetAtom } from 'jotai';
import { type ReactNode, useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { Input, OperationName, Output } from '../../api/index.ts';
import { newId } from '../../model/index.ts';
import { useClient } from '../state/reads/DataProvider.tsx';
import { reportErrorAtom } from '../state/toasts.ts';
import { Failure, Loading } from '../ui/feedback.tsx';

interface WithFreshReadProps<Name extends OperationName> {
  name: Name;
  input: Input<Name>;
  /** Reported when the read fails. */
  problem?: string;
  /** Shown in place of the failure's own message. */
  failure?: string;
  /** Goes around the spinner or the error. */
  frame?(content: ReactNode): ReactNode;
  children(data: Output<Name>): ReactNode;
}

/** `WithRead` for a form that sends its whole record back, and so must not start from a cached one. */
export function WithFreshRead<Name extends OperationName>(props: WithFreshReadProps<Name>) {
  const { name, input, problem, failure, frame = (content) => content, children } = props;
  const client = useClient();
  const report = useSetAtom(reportErrorAtom);
  const [opening] = useState(newId);
  const { data, error, mutate } = useSWRImmutable<Output<Name>, Error>(
    [name, input, opening],
    () => client.call(name, input),
    { onError: (cause) => problem && report(problem, cause) },
  );
  if (data) return children(data);
  return frame(
    error ? <Failure message={failure ?? error.message} onRetry={mutate} /> : <Loading />,
  );
}
