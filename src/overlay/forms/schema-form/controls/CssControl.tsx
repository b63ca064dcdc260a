import { isBinding, isSingleCssValue } from '../../../../model/index.ts';
import { useFollowToken } from '../../../shared/use-follow-token.ts';
import { ColorPicker } from '../../../ui/ColorPicker.tsx';
import { isColor } from '../../../ui/color.ts';
import type { ValueControlProps } from '../types.ts';
import { type Reading, useTypedText } from '../use-typed-text.ts';
import { StringControl } from './StringControl.tsx';
import './css-control.css';

/** A colour or, for the format `css`, any one CSS value. A colour has a swatch to pick from. */
export default function CssControl(props: ValueControlProps) {
  const { schema, label, readOnly } = props;
  // Dragging through a picker is a burst, like typing, so the picker owns its value meanwhile.
  const { field: picked, type } = useTypedText(props, (value) => ({ value }));
  const follow = useFollowToken();
  const fallback = follow(String(schema.default ?? ''));
  const shown = picked.value === '' ? fallback : follow(picked.value);
  const takesOnlyColors = schema.format === 'color';

  return (
    <div className="css-control">
      <StringControl {...props} read={takesOnlyColors ? readColor : readCss} />
      {(takesOnlyColors || isColor(fallback) || isColor(shown)) && (
        <ColorPicker
          label={label}
          color={shown}
          disabled={readOnly}
          onFocus={picked.onFocus}
          onBlur={picked.onBlur}
          onChange={type}
        />
      )}
    </div>
  );
}

function readCss(text: string): Reading {
  if (isSingleCssValue(text)) return { value: text.trim() || undefined };
  return { error: 'Enter one CSS value, with its brackets and quotes closed and no semicolon.' };
}

function readColor(text: string): Reading {
  const color = text.trim();
  if (color === '' || isColor(color) || isBinding(color)) return { value: color || undefined };
  return { error: 'Enter a colour, such as #1b7446 or teal.' };
}
