// The three bands of a panel or a tab: a head and a foot that stay, and a body that scrolls.
import type { ReactNode } from 'react';
import './panel-layout.css';

export function PanelHead({ children }: { children: ReactNode }) {
  return <div className="panel-head stack">{children}</div>;
}

export function PanelBody({ children }: { children: ReactNode }) {
  return <div className="panel-body stack">{children}</div>;
}

export function PanelFoot({ children }: { children: ReactNode }) {
  return <div className="panel-foot row">{children}</div>;
}
