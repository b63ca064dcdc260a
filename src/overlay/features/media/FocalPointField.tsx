import type { KeyboardEvent, MouseEvent } from 'react';
import type { FocalPoint, MediaFile } from '../../../model/index.ts';
import { useFileUrl } from '../../shared/media/use-file-url.ts';
import { Button } from '../../ui/Button.tsx';

const CENTRE = { x: 50, y: 50 };
const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

const toPercent = (amount: number) => Math.min(Math.max(Math.round(amount), 0), 100);

interface FocalPointFieldProps {
  file: MediaFile;
  value: FocalPoint | null;
  onChange(point: FocalPoint | null): void;
}

/** The picture, on which a click or the arrow keys choose what stays in view when it is cropped. */
export function FocalPointField({ file, value, onChange }: FocalPointFieldProps) {
  const urlOf = useFileUrl();
  const { x, y } = value ?? CENTRE;
  const moveTo = (across: number, down: number) =>
    onChange({ x: toPercent(across), y: toPercent(down) });

  function point({ currentTarget, clientX, clientY, detail }: MouseEvent) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    // Enter and Space click too, at no point.
    if (detail > 0) moveTo((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }

  function nudge(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(x + step[0], y + step[1]);
  }

  const ratio = (file.width ?? 1) / (file.height ?? 1);
  return (
    <div>
      <div className="item-stage">
        <button
          type="button"
          className="focal-point"
          style={{ width: `min(100%, ${240 * ratio}px)`, aspectRatio: ratio }}
          aria-label={`Focal point: ${x}% across, ${y}% down. The arrow keys move it.`}
          onClick={point}
          onKeyDown={nudge}
        >
          <img src={urlOf(file, 960)} alt="" draggable={false} />
          {value && <span style={{ left: `${x}%`, top: `${y}%` }} />}
        </button>
      </div>
      <div className="focal-note row">
        <p className="grow muted small">Click the part to keep in view when it is cropped.</p>
        {value && (
          <Button look="quiet" onClick={() => onChange(null)}>
            Centre
          </Button>
        )}
      </div>
    </div>
  );
}
