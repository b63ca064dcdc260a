import { Database } from 'lucide-react';
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { boundPaths, reuse } from '../../../model/index.ts';
import type { ValueControlProps } from '../../forms/schema-form/types.ts';
import { useTypedText } from '../../forms/schema-form/use-typed-text.ts';
import { type Box, boxOf, type NodeRef } from '../../host/marked-nodes.ts';
import { lookOfText, textElementOf } from '../../host/text-look.ts';
import { watchLayout } from '../../host/watch-layout.ts';
import { useScopeCompletion } from '../../shared/use-scope-completion.tsx';
import './inline-field.css';

interface InlineFieldProps extends Pick<ValueControlProps, 'value' | 'onChange'> {
  label: string;
  node: NodeRef;
  textKey: string;
  offset?: number;
  /** Whether Shift+Enter starts a new line. */
  hasLines: boolean;
  onClose(): void;
}

/** A field of the overlay's that covers one of the host's texts, in that text's font. */
export function InlineField(props: InlineFieldProps) {
  const { label, node, textKey, offset, hasLines, value, onClose } = props;
  const input = useRef<HTMLTextAreaElement>(null);
  const cover = useCover(node, textKey);
  const { field: typed, type, takeBack } = useTypedText(props, (text) => ({ value: text }));
  const completion = useScopeCompletion(type);
  const bound = boundPaths(value);

  useLayoutEffect(() => {
    const field = input.current;
    if (!field) return;
    const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(field.value);
    const word =
      offset === undefined || field.value.includes('{{') ? undefined : words.containing(offset);
    const meant = word?.isWordLike ? word : word && words.containing(Math.max(word.index - 1, 0));
    field.focus({ preventScroll: true });
    field.setSelectionRange(
      meant?.index ?? field.value.length,
      meant ? meant.index + meant.segment.length : field.value.length,
    );
  }, [offset]);

  function onKeyDown(event: KeyboardEvent) {
    completion.field.onKeyDown(event);
    if (event.nativeEvent.isComposing || event.isDefaultPrevented() || event.isPropagationStopped())
      return;
    if (event.key !== 'Escape' && (event.key !== 'Enter' || (hasLines && event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') takeBack();
    input.current?.blur();
  }

  const { left, top, width, height } = cover?.box ?? {};
  return (
    <div className="inline-field" style={{ left, top }} data-edits>
      <textarea
        ref={input}
        aria-label={label}
        rows={1}
        {...typed}
        {...completion.field}
        style={{
          ...cover?.look,
          minHeight: height,
          ...(cover?.grows ? { minWidth: width } : { width }),
        }}
        onKeyDown={onKeyDown}
        onBlur={() => document.hasFocus() && onClose()}
      />
      {completion.popup}
      {bound.length > 0 && !completion.popup && (
        <p className="row" role="note">
          <Database aria-hidden /> Filled in from the page's data: {bound.join(', ')}
        </p>
      )}
    </div>
  );
}

/** Where the text is and how it looks. A text that has been emptied keeps its last place. */
function useCover({ section, node, owner }: NodeRef, textKey: string) {
  const [cover, setCover] = useState<{ box: Box; look: Record<string, string>; grows: boolean }>();

  useLayoutEffect(() => {
    function measure() {
      const element = textElementOf({ section, node, owner }, textKey);
      const box = element && boxOf(element);
      if (!element || !box) return;
      // A text on one line of its own width, as in a button, grows sideways instead of wrapping.
      const grows =
        getComputedStyle(element).display === 'inline' && element.getClientRects().length === 1;
      const look = {
        ...lookOfText(element),
        ...(grows && { lineHeight: `${box.height}px`, whiteSpace: 'pre' }),
      };
      setCover((previous) => reuse(previous, { box, look, grows }));
    }
    measure();
    return watchLayout(measure);
  }, [section, node, owner, textKey]);

  return cover;
}
