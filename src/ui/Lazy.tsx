import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Failure, Loading } from './feedback.tsx';

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

const loaded = new WeakMap<object, unknown>();

/** For a component that needs no chunk of its own, where a `load` is asked for. */
export function bundled<Props>(component: ComponentType<Props>): Load<Props> {
  const load = async () => ({ default: component });
  loaded.set(load, component);
  return load;
}

async function preload<Props>(load: Load<Props>): Promise<void> {
  loaded.set(load, (await load()).default);
}

interface LazyProps<Props> {
  /** Must be the same function at each render. */
  load: Load<Props>;
  props: Props;
  /** For what has no place of its own on screen: shows neither a spinner nor an error. */
  unseen?: boolean;
  /** Goes around the spinner or the error, for a component that brings its own frame. */
  frame?(content: ReactNode): ReactNode;
}

/**
 * A component from another chunk, behind an error boundary. Suspense is not used, since React holds
 * back what a fallback was shown for by up to 300 ms.
 */
export function Lazy<Props extends object>({
  load,
  props,
  unseen,
  frame = (content) => content,
}: LazyProps<Props>) {
  const [outcome, setOutcome] = useState<{ load: Load<Props>; failed: boolean }>();
  const Loaded = loaded.get(load) as ComponentType<Props> | undefined;
  const failed = outcome?.load === load && outcome.failed;

  useEffect(() => {
    if (Loaded || failed) return;
    preload(load).then(
      () => setOutcome({ load, failed: false }),
      () => setOutcome({ load, failed: true }),
    );
  }, [load, Loaded, failed]);

  const failure = (message: string, retry: () => void) =>
    !unseen && frame(<Failure message={message} onRetry={retry} />);
  if (!Loaded) {
    if (failed)
      return failure('This part of the editor could not be loaded.', () => setOutcome(undefined));
    return !unseen && frame(<Loading />);
  }
  return (
    <ErrorBoundary
      fallback={(retry) =>
        failure('This part of the editor has failed. Your edits are safe.', retry)
      }
    >
      <Loaded {...props} />
    </ErrorBoundary>
  );
}
