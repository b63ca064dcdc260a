import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { onEscape } from '../../ui/move-focus.ts';
import './welcome.css';

const STEPS = [
  [
    'Click anything to change it',
    'This is the real page. Click its words or pictures, and type. Undo takes a change back.',
  ],
  [
    'Know what pupils get',
    'In Live, pupils get each change at once. In a draft, they wait until you publish. The toolbar shows where you are: press that to switch.',
  ],
  [
    'Add to the page',
    'Press Add, or a + on the page. While you write, type / for a picture, maths or a quiz.',
  ],
  [
    'Find the rest',
    'Home has what is waiting for you. Menu has the curriculum, every other tool, and this welcome.',
  ],
];

/** It leaves the page free, so that each step can be tried as it is read. */
export default function Welcome({ takesFocus, onClose }: { takesFocus: boolean; onClose(): void }) {
  const [step, setStep] = useState(0);
  const [title, words] = STEPS[step] ?? [];
  const isLast = step === STEPS.length - 1;
  return (
    <section className="welcome stack" aria-label="Welcome" onKeyDown={onEscape(onClose)}>
      <p aria-live="polite">
        <strong>{title}</strong> {words}
      </p>
      <div className="row">
        <span className="grow muted small">
          {step + 1} of {STEPS.length}
        </span>
        {!isLast && (
          <Button look="quiet" onClick={onClose}>
            Skip
          </Button>
        )}
        <Button
          look="primary"
          autoFocus={takesFocus}
          onClick={isLast ? onClose : () => setStep(step + 1)}
        >
          {isLast ? 'Done' : 'Next'}
        </Button>
      </div>
    </section>
  );
}
