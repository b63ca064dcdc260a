import type { ReactNode } from 'react';
import type { Point } from '../../ui/follow-pointer.ts';

/** Words beside the pointer, but never out of the window. */
export function DragGhost({ point, children }: { point: Point; children: ReactNode }) {
  const translate = `min(${point.x + 12}px, 100vw - 100% - 16px) min(${point.y + 14}px, 100vh - 100%)`;
  return (
    <div className="drag-ghost row" style={{ translate }}>
      {children}
    </div>
  );
}
