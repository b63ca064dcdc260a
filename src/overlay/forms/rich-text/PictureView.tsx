import { NodeViewContent, NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { ImageOff, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DELETED_STATUS, isMediaId, mediaDetailsOf, readUse } from '../../../model/index.ts';
import { useFileUrl } from '../../shared/media/use-file-url.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Empty } from '../../ui/feedback.tsx';
import { TextInput } from '../../ui/inputs.tsx';

/** A picture in the editor: itself, its alt text in this use, and its caption. */
export function PictureView({ node, editor, updateAttributes, deleteNode }: ReactNodeViewProps) {
  const { src, alt } = readUse(node.attrs);
  const urlOf = useFileUrl();
  const item = useAssets(isMediaId(src) ? [src] : []).get(src);
  const details = item?.status_id === DELETED_STATUS ? undefined : mediaDetailsOf(item);
  const url = isMediaId(src) ? details && urlOf(details.file, 960) : src;
  const ownAlt = details?.decorative ? 'Decorative' : details?.alt;

  return (
    <NodeViewWrapper as="figure" className="rich-picture" data-is-empty={node.childCount === 0}>
      <div contentEditable={false}>
        {url ? (
          <img src={url} alt={alt || details?.alt || ''} draggable={false} />
        ) : (
          <Empty icon={ImageOff} message="Pupils do not get this picture." />
        )}
        <div className="row">
          <AltText
            key={src}
            value={alt}
            placeholder={ownAlt || 'Alt text, for pupils who cannot see the picture'}
            onChange={(typed) => updateAttributes({ alt: typed || null })}
          />
          <IconButton
            icon={Trash2}
            label="Remove the picture"
            onClick={() => {
              deleteNode();
              editor.view.focus();
            }}
          />
        </div>
      </div>
      <NodeViewContent<'figcaption'> as="figcaption" />
    </NodeViewWrapper>
  );
}

/** It owns its text while it has the focus, since the node's own comes back a moment late. */
function AltText(props: { value: string; placeholder: string; onChange(text: string): void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      aria-label="Alt text here"
      placeholder={props.placeholder}
      value={typed ?? props.value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        props.onChange(target.value);
      }}
    />
  );
}
