import { CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type Icon } from './Button.tsx';
import type { Tone } from './tone.ts';
import './feedback.css';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A spot of colour. Give it a label unless words beside it say the same. */
export function Dot({ tone, label }: { tone: Tone; label?: string }) {
  if (!label) return <span className="dot" data-tone={tone} />;
  return (
    <span className="dot" data-tone={tone} role="img" aria-label={label} data-tooltip={label} />
  );
}

interface NoticeProps {
  tone?: Tone;
  icon?: Icon;
  action?: ReactNode;
  children: ReactNode;
}

/** A line or two that stay in view. */
export function Notice({ tone = 'info', icon: Icon, action, children }: NoticeProps) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'note'}>
      {Icon && <Icon aria-hidden />}
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

export function Spinner() {
  return <LoaderCircle className="spinner" aria-hidden />;
}

/** Appears after a moment, so that a quick load never flickers. */
export function Loading() {
  return (
    <div className="placeholder loading" role="progressbar" aria-label="Loading">
      <Spinner />
    </div>
  );
}

/** Stands where there is nothing to show. Its children are the way on. */
export function Empty({
  icon: Icon,
  message,
  children,
}: {
  icon?: Icon;
  message: string;
  children?: ReactNode;
}) {
  return (
    <div className="placeholder">
      {Icon && <Icon aria-hidden />}
      <p>{message}</p>
      {children}
    </div>
  );
}

interface FailureProps {
  message: string;
  onRetry(): void;
  /** Other ways on. */
  children?: ReactNode;
}

export function Failure({ message, onRetry, children }: FailureProps) {
  return (
    <div className="placeholder" role="alert">
      <CircleAlert aria-hidden />
      <p>{message}</p>
      <Button onClick={() => onRetry()}>Try again</Button>
      {children}
    </div>
  );
}
