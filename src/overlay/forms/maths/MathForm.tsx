import { Trash2 } from 'lucide-react';
import {
  type KeyboardEvent,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { mathFromLatex } from '../../../model/rich-text/maths/from-latex.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Switch, TextArea } from '../../ui/inputs.tsx';
import { drawExpression } from './draw-expression.ts';
import type { MathPopoverProps } from './MathPopover.tsx';
import './math-form.css';

type MathFormProps = Omit<MathPopoverProps, 'anchor'> & { early: string };

export default function MathForm({
  attrs,
  display,
  early,
  onChange,
  onDisplay,
  onClose,
}: MathFormProps) {
  const id = useId();
  const [latex, setLatex] = useState(attrs.latex + early);
  const { attrs: made, mistake } = useMemo(
    () => mathFromLatex(latex, { display }),
    [latex, display],
  );
  const source = useRef<HTMLTextAreaElement>(null);
  const result = useRef<HTMLDivElement>(null);

  function type(typed: string) {
    setLatex(typed);
    onChange(mathFromLatex(typed, { display }).attrs);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only for what it was opened with
  useEffect(() => {
    // Imported MathML may be truer than its LaTeX, and stays until that is changed.
    if (latex !== attrs.latex || (!attrs.mathml && made.mathml)) onChange(made);
    source.current?.focus({ preventScroll: true });
    source.current?.setSelectionRange(latex.length, latex.length);
  }, []);

  useLayoutEffect(() => {
    if (result.current) drawExpression(result.current, { type: 'mathBlock', attrs: made });
  }, [made]);

  function finishOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onClose({ refocus: true });
  }

  return (
    <>
      <TextArea
        ref={source}
        aria-label="LaTeX"
        aria-describedby={id}
        dir="ltr"
        value={latex}
        onChange={({ target }) => type(target.value)}
        onKeyDown={finishOnEnter}
      />
      <div ref={result} hidden={Boolean(mistake)} />
      <p id={id} role="status" className="field-error small">
        {mistake}
      </p>
      <div className="row">
        {onDisplay && (
          <Switch
            aria-label="On its own line"
            checked={display}
            onChange={() => onDisplay(mathFromLatex(latex, { display: !display }).attrs)}
          />
        )}
        <IconButton
          icon={Trash2}
          label="Remove"
          onClick={() => onClose({ refocus: true, remove: true })}
        />
        <Button look="primary" onClick={() => onClose({ refocus: true })}>
          Done
        </Button>
      </div>
    </>
  );
}
