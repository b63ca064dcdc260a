import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { loadChunk } from '../load-chunk.ts';
import { Button } from './Button.tsx';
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

/** Loads a component ahead of its `Lazy`, which then needs no spinner. */
export async function preload<Props>(load: Load<Props>): Promise<void> {
  loaded.set(load, (await loadChunk(load)).default);
}

interface LazyProps<Props> {
  /** Must be the same function at each render. */
  load: Load<Props>;
  props: Props;
  /** For what has no place of its own on screen: shows nothing but a failure to load. */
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
  const [wasRetried, setWasRetried] = useState(false);
  const Loaded = loaded.get(load) as ComponentType<Props> | undefined;
  const failed = outcome?.load === load && outcome.failed;

  useEffect(() => {
    if (Loaded || failed) return;
    preload(load).then(
      // With its effects at once, or a field would drop the keys typed before it has subscribed.
      () => flushSync(() => setOutcome({ load, failed: false })),
      () => setOutcome({ load, failed: true }),
    );
  }, [load, Loaded, failed]);

  function loadAgain() {
    setWasRetried(true);
    setOutcome(undefined);
  }

  if (!Loaded && failed) {
    // A reload is the only way to a file that a new release has replaced. It loses no edit.
    const failure = (
      <Failure message="This part of the editor could not be loaded." onRetry={loadAgain}>
        {wasRetried && <Button onClick={() => location.reload()}>Reload the page</Button>}
      </Failure>
    );
    return unseen ? <div className="crash">{failure}</div> : frame(failure);
  }
  if (!Loaded) return !unseen && frame(<Loading />);

  const message = 'This part of the editor has failed. Your edits are safe.';
  return (
    <ErrorBoundary
      fallback={(retry) => !unseen && frame(<Failure message={message} onRetry={retry} />)}
    >
      <Loaded {...props} />
    </ErrorBoundary>
  );
}
