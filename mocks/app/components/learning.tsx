import { type NodeProps, Slot, Text } from 'acetate-editor/react';
import { useState } from 'react';

export function VocabularyList({ attributes, settings }: NodeProps<{ compact: boolean }>) {
  return (
    <dl {...attributes} className="vocabulary-list" data-compact={settings.compact}>
      <Slot name="terms" />
    </dl>
  );
}

export function VocabularyTerm({ attributes }: NodeProps) {
  return (
    <div {...attributes} className="vocabulary-term">
      <Text name="term" as="dt" />
      <Text name="meaning" as="dd" />
    </div>
  );
}

export function NumberLine({
  attributes,
  settings,
}: NodeProps<{ parts: number; start: number; labels: boolean }>) {
  const { start = 0, labels = true } = settings;
  const parts = Math.min(Math.max(Math.trunc(settings.parts ?? 4), 1), 12);
  const [chosen, choose] = useState<number>();
  const at = Math.min(chosen ?? start, parts);
  const marks = Array.from({ length: parts + 1 }, (_, index) => index);

  return (
    <div {...attributes} className="number-line">
      <Text name="prompt" as="p" />
      <div className="number-line-track">
        {marks.map((mark) => (
          <button
            key={mark}
            type="button"
            aria-label={labels || mark % parts === 0 ? undefined : `${mark} of ${parts}`}
            aria-pressed={mark === at}
            onClick={() => choose(mark)}
          >
            {mark % parts === 0 ? mark / parts : labels && `${mark}/${parts}`}
          </button>
        ))}
      </div>
      <output>
        {at} of {parts} equal jumps: {at}/{parts}
      </output>
    </div>
  );
}

interface Step {
  label?: string;
  steps?: Step[];
}

export function Checklist({ attributes, settings }: NodeProps<{ steps: Step[] }>) {
  return (
    <div {...attributes} className="checklist">
      <Text name="title" as="h3" />
      <Steps steps={settings.steps} />
    </div>
  );
}

function Steps({ steps = [] }: { steps?: Step[] }) {
  if (steps.length === 0) return null;
  return (
    <ul>
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: steps have no ids, and labels may repeat
        <li key={index}>
          <label>
            <input type="checkbox" /> {step.label}
          </label>
          <Steps steps={step.steps} />
        </li>
      ))}
    </ul>
  );
}
