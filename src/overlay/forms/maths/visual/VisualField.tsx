import { type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { working } from '../../../activity.ts';
import { Loading } from '../../../ui/feedback.tsx';
import type { MathFieldHandle } from '../palette.ts';
import type { FromFrame, ToFrame } from './messages.ts';

/** After the frame has loaded, how long its script may take to answer. */
const PATIENCE_MS = 3000;

interface VisualFieldProps {
  ref: Ref<MathFieldHandle>;
  /** Read once, as the field starts. */
  latex: string;
  /** All that has been typed while no field had the focus. */
  early: string;
  onChange(latex: string): void;
  onDone(): void;
  onFail(): void;
}

/** The expression as it will look, with boxes to fill in. */
export function VisualField(props: VisualFieldProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [height, setHeight] = useState(56);
  const [stage, setStage] = useState<'loading' | 'loaded' | 'started'>('loading');
  /** What was pressed on the palette before the field could take it. */
  const waiting = useRef<string[]>([]);

  // The frame is slow to load, and then starts with what has been typed meanwhile.
  const { early } = props;
  const taken = useRef(early.length);
  useEffect(() => {
    const { latex, onChange } = latest.current;
    const keys = early.slice(taken.current);
    taken.current = early.length;
    if (keys && stage !== 'started') onChange(latex + keys);
  }, [early, stage]);

  useImperativeHandle(props.ref, () => ({
    insert(template) {
      if (stage === 'started') send(frame.current, { type: 'insert', template });
      else waiting.current.push(template);
    },
  }));

  useEffect(() => {
    let finish = () => {};
    working(
      new Promise<void>((resolve) => {
        finish = resolve;
      }),
    );

    function hear({ source, data }: MessageEvent<FromFrame>) {
      const element = frame.current;
      if (!element || source !== element.contentWindow) return;
      const { latex, onChange, onDone } = latest.current;
      if (data.type === 'ready') {
        const { color: text, accentColor: accent } = getComputedStyle(element);
        send(element, { type: 'start', latex, colours: { text, accent } });
      } else if (data.type === 'started') {
        for (const template of waiting.current.splice(0))
          send(element, { type: 'insert', template });
        setStage('started');
        finish();
      } else if (data.type === 'input') onChange(String(data.latex));
      else if (data.type === 'resize') setHeight(Number(data.height));
      else if (data.type === 'done' || data.type === 'escape') onDone();
    }
    addEventListener('message', hear);
    return () => {
      removeEventListener('message', hear);
      finish();
    };
  }, []);

  // A frame that is missing or refused loads too, as an error page.
  useEffect(() => {
    if (stage !== 'loaded') return;
    const timer = setTimeout(() => latest.current.onFail(), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  return (
    <div className="input visual-field" data-stage={stage}>
      <iframe
        ref={frame}
        title="Visual maths editor"
        sandbox="allow-scripts"
        src={new URL('./maths-field.html', import.meta.url).href}
        style={{ height }}
        onLoad={() => setStage((now) => (now === 'loading' ? 'loaded' : now))}
      />
      {stage !== 'started' && <Loading />}
    </div>
  );
}

/** A sandboxed frame has no origin to name. */
function send(frame: HTMLIFrameElement | null, message: ToFrame) {
  frame?.focus({ preventScroll: true });
  frame?.contentWindow?.postMessage(message, '*');
}
