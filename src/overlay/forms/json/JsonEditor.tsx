import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type ParsedJson, parseJson } from '../../../model/json/parse-json.ts';
import './json-editor.css';

export interface TypedJson {
  text: string;
  parsed: ParsedJson;
}

interface JsonEditorProps {
  initialText: string;
  readOnly: boolean;
  onChange(typed: TypedJson): void;
  onSave(): void;
}

const markFault = linter(({ state: { doc } }) => {
  const parsed = parseJson(doc.toString());
  if ('value' in parsed) return [];
  const to = Math.min(parsed.offset + 1, doc.length);
  return [{ from: parsed.offset, to, severity: 'error', message: parsed.error }];
});

const SEARCH_WORDS = {
  next: 'Next',
  previous: 'Previous',
  all: 'Select all',
  'match case': 'Match case',
  regexp: 'Regex',
  'by word': 'Whole word',
  replace: 'Replace',
  'replace all': 'Replace all',
  close: 'Close the search',
};

const extensions = [
  lineNumbers(),
  foldGutter(),
  history(),
  indentOnInput(),
  bracketMatching(),
  json(),
  markFault,
  search({ top: true }),
  EditorState.phrases.of(SEARCH_WORDS),
  syntaxHighlighting(classHighlighter),
  keymap.of([
    // An Escape that closes the search bar must not also close the dialog.
    ...searchKeymap.map((binding) => ({ ...binding, stopPropagation: true })),
    ...defaultKeymap,
    ...historyKeymap,
    ...foldKeymap,
  ]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'JSON' }),
];

/** CodeMirror, set up for JSON. It owns its text, and reports each change. */
export default function JsonEditor({ readOnly, ...props }: JsonEditorProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [doc] = useState(props.initialText);
  // React would put this off, and the next key could then close or save as if nothing had changed.
  const report = useEffectEvent((text: string) =>
    flushSync(() => props.onChange({ text, parsed: parseJson(text) })),
  );
  const save = useEffectEvent(() => {
    props.onSave();
    return true;
  });

  useLayoutEffect(() => {
    const view = new EditorView({
      doc,
      parent: ref.current ?? undefined,
      extensions: [
        extensions,
        EditorState.readOnly.of(readOnly),
        keymap.of([{ key: 'Mod-s', run: () => save() }]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) report(state.doc.toString());
        }),
      ],
    });
    // The dialog around it may not be open until its own effect has run.
    queueMicrotask(() => view.focus());
    return () => view.destroy();
  }, [doc, readOnly]);

  return <div ref={ref} className="json-editor" />;
}
