import { Trash2 } from 'lucide-react';
import { useCallback, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { mathFromLatex } from '../../../model/rich-text/maths/from-latex.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { Switch } from '../../ui/inputs.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { drawExpression } from './draw-expression.ts';
import { LatexField } from './LatexField.tsx';
import { MathPalette } from './MathPalette.tsx';
import type { MathPopoverProps } from './MathPopover.tsx';
import type { MathFieldHandle } from './palette.ts';
import { VisualField } from './visual/VisualField.tsx';
import './math-form.css';

const WAY_KEY = 'acetate:maths-entry';
const WAYS = [
  { value: 'visual', label: 'Visual' },
  { value: 'latex', label: 'LaTeX' },
];

type MathFormProps = Omit<MathPopoverProps, 'anchor'> & { early: string };

export default function MathForm(props: MathFormProps) {
  const { attrs, display, early, onChange, onDisplay, onClose } = props;
  const mistakeId = useId();
  const [typed, setTyped] = useState(() => mathFromLatex(attrs.latex + early, { display }));
  const { latex } = typed.attrs;
  // The visual editor would quietly make something else of a mistake.
  const [way, setWay] = useState(() => (typed.mistake ? 'latex' : recallWay()));
  const [hasFailed, setFailed] = useState(false);
  const field = useRef<MathFieldHandle>(null);
  const result = useRef<HTMLDivElement>(null);
  const insert = useCallback((template: string) => field.current?.insert(template), []);
  // Imported MathML may be truer than its LaTeX, and stays until that is changed.
  const shown = latex === attrs.latex && attrs.mathml ? attrs : typed.attrs;
  const mistake = shown.mathml ? undefined : typed.mistake;

  function type(text: string) {
    const next = mathFromLatex(text, { display });
    setTyped(next);
    onChange(next.attrs);
  }

  function switchLine() {
    const next = mathFromLatex(latex, { display: !display });
    setTyped(next);
    onDisplay?.(typed.attrs.mathml === shown.mathml ? next.attrs : shown);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only for what it was opened with
  useEffect(() => {
    if (shown.latex !== attrs.latex || shown.mathml !== attrs.mathml) onChange(shown);
  }, []);

  useLayoutEffect(() => {
    if (result.current) drawExpression(result.current, { type: 'mathBlock', attrs: shown });
  });

  const onDone = () => onClose({ refocus: true });
  const fieldProps = { ref: field, latex, onChange: type, onDone };
  return (
    <>
      <div className="row">
        <strong className="grow">Maths</strong>
        <Segmented
          label="Enter it as"
          options={WAYS}
          value={way}
          onChange={(chosen) => {
            setFailed(false);
            setWay(chosen);
            rememberWay(chosen);
          }}
        />
      </div>
      {hasFailed && (
        <Notice tone="warning">
          The visual editor could not be loaded. The buttons below work here too.
        </Notice>
      )}
      {way === 'visual' ? (
        <VisualField
          {...fieldProps}
          early={early}
          onFail={() => {
            setFailed(true);
            setWay('latex');
          }}
        />
      ) : (
        <LatexField {...fieldProps} mistakeId={mistake && mistakeId} />
      )}
      <div className="math-outcome" hidden={way === 'visual' && !mistake}>
        {!mistake && way === 'latex' && <div ref={result} className="math-result" />}
        <p id={mistakeId} role="status" className="field-error">
          {mistake}
          {mistake && <span className="muted"> Until it is mended, pupils see it as typed.</span>}
        </p>
      </div>
      <MathPalette onInsert={insert} />
      <div className="row">
        {onDisplay && (
          // biome-ignore lint/a11y/noLabelWithoutControl: the switch is an input
          <label className="row">
            <Switch checked={display} onChange={switchLine} /> On its own line
          </label>
        )}
        <span className="grow" />
        <IconButton
          icon={Trash2}
          label="Remove the maths"
          onClick={() => onClose({ refocus: true, remove: true })}
        />
        <Button look="primary" onClick={onDone}>
          Done
        </Button>
      </div>
    </>
  );
}

// A browser may refuse storage, and then the choice lasts for one expression.
function recallWay(): string {
  try {
    return localStorage.getItem(WAY_KEY) === 'visual' ? 'visual' : 'latex';
  } catch {
    return 'latex';
  }
}

function rememberWay(way: string) {
  try {
    localStorage.setItem(WAY_KEY, way);
  } catch {}
}
