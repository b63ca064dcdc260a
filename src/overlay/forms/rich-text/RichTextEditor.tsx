import { TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { plainTextOf, type RichNode } from '../../../model/index.ts';
import { UploadList } from '../../shared/media/UploadList.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { editableDoc } from './editable-doc.ts';
import { extensions } from './extensions.ts';
import { FormatBar, goToFormatBar } from './FormatBar.tsx';
import { usePictureFiles } from './use-picture-files.ts';
import { type RichTextProps, useRichEditor } from './use-rich-editor.ts';
import { WritingArea } from './WritingArea.tsx';
import './rich-text-editor.css';

const CANNOT_EDIT =
  'This rich data contains contents that cannot currently be edited by this WYSIWYG component';

/** The editor that has the whole screen. */
export default function RichTextEditor(props: RichTextProps) {
  const [doc] = useState(() => editableDoc(props.value));
  if (doc) return <DocEditor {...props} doc={doc} />;
  return (
    <>
      <Notice tone="warning" icon={TriangleAlert}>
        {CANNOT_EDIT}
      </Notice>
      <p>To write it afresh, choose Clear from the field's options.</p>
      <p className="rich-text-words muted" dir="auto">
        {plainTextOf(props.value)}
      </p>
    </>
  );
}

function DocEditor(props: RichTextProps & { doc: RichNode }) {
  const editor = useRichEditor(props, extensions);
  const fileZone = usePictureFiles(editor);

  useEffect(() => {
    editor.commands.focus('end');
    // Tiptap would wait a frame, and the first keys would go nowhere.
    editor.view.focus();
  }, [editor]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the text inside
    <div className="rich-text-editor" onKeyDown={goToFormatBar} {...fileZone}>
      <FormatBar editor={editor} />
      <UploadList />
      <WritingArea editor={editor} className="rich-text-sheet" />
    </div>
  );
}
