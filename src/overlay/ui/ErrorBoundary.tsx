import { Component, type ReactNode } from 'react';

interface Props {
  fallback(retry: () => void): ReactNode;
  children: ReactNode;
}

/** Keeps a rendering error to the part that threw it. */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    const { fallback, children } = this.props;
    return this.state.failed ? fallback(() => this.setState({ failed: false })) : children;
  }
}
