import { useStore } from 'jotai';
import { Database, Radical } from 'lucide-react';
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef } from 'react';
import { boundPaths } from '../../../model/index.ts';
import { type AskedMaths, takePastedMaths } from '../../forms/maths/asked-maths.ts';
import { MATH_SHORTCUT } from '../../forms/maths/shortcut.ts';
import type { ValueControlProps } from '../../forms/schema-form/types.ts';
import { useTypedText } from '../../forms/schema-form/use-typed-text.ts';
import { useScopeCompletion } from '../../shared/use-scope-completion.tsx';
import { refOf } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import { editNodeAtom, type InlineText, inlineTextAtom } from '../../state/selection.ts';
import { formatShortcut, matchesShortcut } from '../../state/shortcuts.ts';
import { toastAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { crossToText, goOnToText, isProse } from './flow.ts';
import { useCover } from './use-cover.ts';
import { wordAround } from './word-around.ts';
import './inline-field.css';

interface InlineFieldProps extends Pick<ValueControlProps, 'value' | 'onChange'> {
  title: string;
  subject: Subject;
  text: InlineText;
  /** Whether Shift+Enter starts a new line. */
  hasLines: boolean;
  /** For a text that may hold maths: gives way to the editor for that. */
  onMaths?(asked: AskedMaths): void;
  onClose(): void;
}

/** A field of the overlay's that covers one of the host's plain texts, in that text's font. */
export function InlineField(props: InlineFieldProps) {
  const { title, subject, text, hasLines, value, onMaths, onClose } = props;
  const store = useStore();
  const input = useRef<HTMLTextAreaElement>(null);
  const isGivingWay = useRef(false);
  const cover = useCover(refOf(subject), text.textKey);
  const { field: typed, type, takeBack } = useTypedText(props, (words) => ({ value: words }));
  const completion = useScopeCompletion(type);
  const bound = boundPaths(value);

  useLayoutEffect(() => {
    const field = input.current;
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(...firstSelection(field.value, text));
  }, [text]);

  function startMaths() {
    const { selectionStart, selectionEnd } = input.current ?? {};
    giveWay({ selectionStart, selectionEnd });
  }

  function giveWay(asked: AskedMaths | undefined) {
    if (!asked) return;
    isGivingWay.current = true;
    // Leaving the field brings `value` up to date.
    input.current?.blur();
    onMaths?.(asked);
  }

  // With nothing to cover, the panel's field takes over.
  useEffect(() => {
    const open = cover === null && store.get(inlineTextAtom);
    if (open) store.set(editNodeAtom, open);
  }, [store, cover]);

  /** Answers whether the key has led on to another text. */
  function goOn({ key, currentTarget: field }: KeyboardEvent<HTMLTextAreaElement>): boolean {
    const direction = leavesField(field, key);
    if (!direction) return false;
    if (key !== 'Enter') return crossToText(store, subject, text.textKey, direction);
    return isProse(subject) && goOnToText(store, subject, text.textKey);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    completion.field.onKeyDown(event);
    if (event.nativeEvent.isComposing || event.isDefaultPrevented() || event.isPropagationStopped())
      return;
    if (onMaths && matchesShortcut(MATH_SHORTCUT, event)) return startMaths();
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const hasGoneOn = !(shiftKey || altKey || ctrlKey || metaKey) && goOn(event);
    const closes = key === 'Escape' || (key === 'Enter' && !(hasLines && shiftKey));
    if (!hasGoneOn && !closes) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape' && takeBack())
      store.set(toastAtom, {
        tone: 'info',
        message: 'Escape took back what you typed. Undo returns it.',
      });
    input.current?.blur();
  }

  const { left, top, width, height } = cover?.box ?? {};
  return (
    <div className="inline-field" style={{ left, top }} data-edits>
      <textarea
        ref={input}
        aria-label={`${title}, on the page`}
        rows={1}
        {...typed}
        {...completion.field}
        style={{
          ...cover?.look,
          minHeight: height,
          ...(cover?.grows ? { minWidth: width } : { width }),
        }}
        onKeyDown={onKeyDown}
        onPaste={(event) => onMaths && giveWay(takePastedMaths(event))}
        onBlur={() => document.hasFocus() && !isGivingWay.current && onClose()}
      />
      {onMaths && (
        <Button
          icon={Radical}
          hint={formatShortcut(MATH_SHORTCUT)}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={startMaths}
        >
          Maths
        </Button>
      )}
      {completion.popup}
      {bound.length > 0 && !completion.popup && (
        <p className="row" role="note">
          <Database aria-hidden /> Filled in from the page's data: {bound.join(', ')}
        </p>
      )}
    </div>
  );
}

function firstSelection(words: string, { at, textOffset }: InlineText): [number, number] {
  if (at === 'start') return [0, 0];
  if (at === 'all') return [0, words.length];
  // With a binding in it, the page's words are not the field's.
  const offset = words.includes('{{') ? undefined : textOffset;
  return (offset !== undefined && wordAround(words, offset)) || [words.length, words.length];
}

/** The way in which a key would take the caret out of the field, if it would. */
function leavesField(field: HTMLTextAreaElement, key: string): -1 | 1 | undefined {
  const { selectionStart: caret, selectionEnd, value, clientHeight } = field;
  const { direction, fontSize } = getComputedStyle(field);
  const [back, forward] =
    direction === 'rtl' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  const isOneLine = clientHeight < 2 * Number.parseFloat(fontSize);
  const isAtStart = caret === 0 && selectionEnd === 0;
  const isAtEnd = caret === value.length;

  if (key === 'ArrowUp' ? isAtStart || isOneLine : key === back && isAtStart) return -1;
  if (key === 'ArrowDown') return isAtEnd || isOneLine ? 1 : undefined;
  return isAtEnd && (key === forward || key === 'Enter') ? 1 : undefined;
}
