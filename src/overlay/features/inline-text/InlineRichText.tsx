import type { EditorState } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { useAtomValue, useStore } from 'jotai';
import {
  type RefObject,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { RichNode } from '../../../model/index.ts';
import type { AskedMaths } from '../../forms/maths/asked-maths.ts';
import { ShortArea } from '../../forms/maths/ShortArea.tsx';
import { shortExtensions } from '../../forms/maths/short-extensions.ts';
import { shortDocOf, toShortChange } from '../../forms/maths/short-text.ts';
import { startMaths } from '../../forms/maths/start-maths.ts';
import { editableDoc } from '../../forms/rich-text/editable-doc.ts';
import { extensions } from '../../forms/rich-text/extensions.ts';
import { goToFormatBar } from '../../forms/rich-text/FormatBar.tsx';
import { RichTextOverlay } from '../../forms/rich-text/RichTextOverlay.tsx';
import { type OpenText, useDiscardQuestion } from '../../forms/rich-text/use-discard-question.tsx';
import { usePictureFiles } from '../../forms/rich-text/use-picture-files.ts';
import { type RichTextProps, useRichEditor } from '../../forms/rich-text/use-rich-editor.ts';
import { WritingArea } from '../../forms/rich-text/WritingArea.tsx';
import { scrollToLine, textElementOf } from '../../host/texts.ts';
import type { Store } from '../../state/atoms.ts';
import { refOf, subjectAtom } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import type { Subject } from '../../state/manifest.ts';
import type { InlineText } from '../../state/selection.ts';
import { scrollerOf } from '../../ui/follow-pointer.ts';
import { onEscape } from '../../ui/move-focus.ts';
import { componentOptions } from './component-options.ts';
import { crossToText, flowingTextOf, goOnToText, isProse, removeBlankText } from './flow.ts';
import { onThePage } from './page-keys.ts';
import { placeCaret, placeCaretAtChange } from './place-caret.ts';
import { SelectionBar } from './SelectionBar.tsx';
import { TableEdges } from './TableEdges.tsx';
import { type Cover, useCover } from './use-cover.ts';
import './inline-rich-text.css';

interface InlineRichTextProps extends RichTextProps, OpenText {
  subject: Subject;
  text: InlineText;
  /** For a short text, which holds only words and maths. `asked` is where an expression is to start. */
  short?: { hasLines: boolean; asked?: AskedMaths };
}

/** Rich text, edited over the page. One press gives it the whole screen, and Done comes back here. */
export default function InlineRichText(props: InlineRichTextProps) {
  const { value, revision, subject, text, short, onClose } = props;
  const [isFullScreen, setFullScreen] = useState(false);
  const goFullScreen = useCallback(() => setFullScreen(true), []);
  const cover = useCover(refOf(subject), text.textKey);
  /** What the last editor held, when undo or the full screen has put another in its place. */
  const earlier = useRef<EditorState>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: in between, the editor owns its text
  const doc = useMemo(
    () => (short ? shortDocOf(value) : editableDoc(value)),
    [revision, isFullScreen, cover === null],
  );

  // The full screen says why a text cannot be edited, but a mere click on it should only select it.
  const isPassedOver = !doc && text.at !== 'word';
  useEffect(() => (isPassedOver ? onClose() : undefined), [isPassedOver, onClose]);
  if (isPassedOver) return null;
  if (!doc || cover === null) return <RichTextOverlay {...props} />;
  if (isFullScreen) return <RichTextOverlay {...props} onClose={() => setFullScreen(false)} />;
  return (
    <CoveringEditor
      key={revision}
      {...{ ...props, doc, cover, earlier }}
      onFullScreen={goFullScreen}
    />
  );
}

interface CoveringEditorProps extends InlineRichTextProps {
  doc: RichNode;
  cover: Cover | undefined;
  earlier: RefObject<EditorState | undefined>;
  onFullScreen(): void;
}

function CoveringEditor(props: CoveringEditorProps) {
  const { text, short, cover, earlier, onClose, onFullScreen } = props;
  const store = useStore();
  const { onChange, leave, question } = useDiscardQuestion(props);
  const [all] = useState(() => [
    ...(short
      ? shortExtensions(
          short.hasLines,
          (isAtEnd) => finishLine(store, text.textKey, isAtEnd) || onClose(),
        )
      : extensions),
    onThePage(linksToPage(store, text.textKey)),
  ]);
  const report: typeof onChange = (change) => onChange(short ? toShortChange(change) : change);
  const editor = useRichEditor(
    { ...props, title: `${props.title}, on the page`, onChange: report },
    all,
  );
  const fileZone = usePictureFiles(editor);
  useBlockLooks(cover?.blockLooks ?? '');

  // A click can be followed only once the editor lies over the text.
  const asked = short?.asked;
  const isReady = cover !== undefined || !text.caret;
  useEffect(() => {
    if (!isReady) return;
    if (earlier.current) placeCaretAtChange(editor, earlier.current);
    else if (asked) startMaths(store, editor, asked);
    else placeCaret(editor, text);
    earlier.current = undefined;
  }, [store, editor, text, asked, earlier, isReady]);

  useLayoutEffect(
    () => () => {
      earlier.current = editor.state;
    },
    [editor, earlier],
  );

  /** Once things have settled, since a menu that closes gives the focus back. */
  function closeIfLeft() {
    setTimeout(() => {
      const { activeElement } = store.get(hostAtom).root;
      if (document.hasFocus() && fileZone.ref.current?.contains(activeElement) === false) onClose();
    });
  }

  const { left, top, width, height } = cover?.box ?? {};
  const look = { ...cover?.look, minHeight: height };
  const size = short && cover?.grows ? { minWidth: width, width: 'max-content' } : { width };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the text inside
    <div
      className="inline-rich-text"
      style={{ left, top, ...size, opacity: cover ? undefined : 0 }}
      data-edits
      onBlur={closeIfLeft}
      onKeyDown={(event) => {
        goToFormatBar(event);
        onEscape(leave)(event);
      }}
      {...(short ? { ref: fileZone.ref } : fileZone)}
    >
      {short ? (
        <ShortArea editor={editor} className="inline-sheet inline-short" style={look} />
      ) : (
        <WritingArea
          editor={editor}
          className="inline-sheet"
          style={look}
          moreInserts={() => componentOptions(store, editor, text.textKey)}
        />
      )}
      <TableEdges editor={editor} box={cover?.box} />
      <SelectionBar
        editor={editor}
        box={cover?.box}
        onFullScreen={onFullScreen}
        isShort={Boolean(short)}
      />
      {question}
    </div>
  );
}

/** Enter at the end of a heading or a paragraph goes on to text, as it does in a plain field. */
function finishLine(store: Store, textKey: string, isAtEnd: boolean): boolean {
  const subject = store.get(subjectAtom);
  return (
    isAtEnd && subject !== undefined && isProse(subject) && goOnToText(store, subject, textKey)
  );
}

function linksToPage(store: Store, textKey: string) {
  /** The node may have moved since the editor was made. */
  const withSubject = (act: (subject: Subject) => boolean) => {
    const subject = store.get(subjectAtom);
    return subject !== undefined && act(subject);
  };
  return {
    cross: (direction: -1 | 1) =>
      withSubject((subject) => crossToText(store, subject, textKey, direction)),
    removeBlank: () =>
      withSubject(
        (subject) => flowingTextOf(subject) === textKey && removeBlankText(store, subject, textKey),
      ),
    scrollToCaret(view: EditorView) {
      // By then the page has grown by the new line, and there is room to scroll into.
      requestAnimationFrame(() => {
        const subject = store.get(subjectAtom);
        const element = subject && textElementOf(refOf(subject), textKey);
        if (element && !view.isDestroyed)
          scrollToLine(scrollerOf(element) ?? window, view.coordsAtPos(view.state.selection.head));
      });
    },
  };
}

/** Gives the editor's headings, lists and tables the looks that the page gives its own. */
function useBlockLooks(rules: string) {
  const { root } = useAtomValue(hostAtom);
  useLayoutEffect(() => {
    if (!rules) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.inline-sheet > .ProseMirror { ${rules} }`);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [root, rules]);
}
