import { isEqual, isMediaId, type Json, readUse, textOf } from '../../../../model/index.ts';
import { MediaChoice } from '../../../shared/media/MediaChoice.tsx';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { Field } from '../../../ui/Field.tsx';
import type { ValueControlProps } from '../types.ts';
import { StringControl } from './StringControl.tsx';
import UrlControl from './UrlControl.tsx';
import './media-control.css';

type Use = ReturnType<typeof readUse>;

/** Only a use with alt text of its own needs to be an object. */
const toValue = ({ src, alt }: Use): Json | undefined => (alt ? { src, alt } : src || undefined);

/** A picture or a video: an uploaded item or a typed address. Without a library, only the latter. */
export default function MediaControl(props: ValueControlProps) {
  const { schema, label, value, readOnly, control, onChange } = props;
  const format = schema.format === 'video' ? 'video' : 'picture';
  const use = readUse(value);
  const isItem = isMediaId(use.src);
  const hasChoice = useOperation('listMedia').enabled || isItem;
  const takesAlt = format === 'picture' && [schema.type ?? 'object'].flat().includes('object');

  /** The props of a text field for one part of the value. */
  function partOf(part: keyof Use): ValueControlProps {
    const whole = (text: Json | undefined) => {
      const changed = { ...use, [part]: textOf(text) };
      return isEqual(changed, use) ? value : toValue(changed);
    };
    return {
      ...props,
      schema: { type: 'string' },
      value: use[part] || undefined,
      onChange: ({ from, to, typing }) =>
        onChange({ from: whole(from), to: toValue({ ...use, [part]: textOf(to) }), typing }),
    };
  }

  return (
    <div className="media-control">
      {hasChoice ? (
        <MediaChoice
          {...{ format, label, readOnly, control }}
          src={use.src}
          isDescribed={use.alt !== ''}
          // The use's own alt text was about the picture before.
          onChange={(id) => id !== use.src && onChange({ from: value, to: id })}
          onClear={() => onChange({ from: value, to: undefined })}
        />
      ) : (
        <UrlControl {...partOf('src')} />
      )}
      {hasChoice && !isItem && (
        <Field label="Or an address">
          {(inner) => <UrlControl {...partOf('src')} control={inner} />}
        </Field>
      )}
      {takesAlt && value !== undefined && (
        <Field label="Alt text here" help={isItem && "Left blank, the picture's own is used."}>
          {(inner) => <StringControl {...partOf('alt')} control={inner} />}
        </Field>
      )}
    </div>
  );
}
