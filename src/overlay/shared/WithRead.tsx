import type { ReactNode } from 'react';
import type { Input, OperationName } from '../../api/index.ts';
import type { Cached } from '../state/reads/record-reads.ts';
import { useOperation } from '../state/reads/use-operation.ts';
import { useRead } from '../state/reads/use-read.ts';
import { Empty, Failure, Loading } from '../ui/feedback.tsx';

interface WithReadProps<Name extends OperationName> {
  name: Name;
  input: Input<Name>;
  children(data: Cached<Name>): ReactNode;
}

/** Draws what needs a read, or why it cannot. A later failure leaves it, and any typing in it, alone. */
export function WithRead<Name extends OperationName>({
  name,
  input,
  children,
}: WithReadProps<Name>) {
  const { data, error, mutate } = useRead(name, input);
  if (!useOperation(name).enabled) return <Empty message="This app has switched this off." />;
  if (data) return children(data);
  return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;
}
