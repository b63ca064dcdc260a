import { useEffect, useRef } from 'react';
import { isBinding, type Json } from '../../../../model/index.ts';
import type { ValueControlProps } from '../types.ts';
import type { Reading } from '../use-typed-text.ts';
import { StringControl } from './StringControl.tsx';

const SCHEMA = { default: '{{scope.path}}' };

interface BindingControlProps extends ValueControlProps {
  /** Whether the field has, or should take, focus. */
  isWriting: boolean;
  onWriting(isWriting: boolean): void;
}

/** A binding as text, in place of the control of a type that is not text. */
export function BindingControl({ isWriting, onWriting, ...props }: BindingControlProps) {
  const { value, onChange } = props;
  const ref = useRef<HTMLDivElement>(null);
  const plain = useRef<Json>(undefined);
  const isBound = isBinding(value);
  useEffect(() => {
    if (isWriting) ref.current?.querySelector('input')?.focus();
  }, [isWriting]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of its input
    <div
      ref={ref}
      className="field"
      onFocus={() => {
        plain.current = isBound ? undefined : value;
        onWriting(true);
      }}
      onBlur={() => onWriting(false)}
    >
      <StringControl
        {...props}
        schema={SCHEMA}
        value={isBound ? value : undefined}
        read={readBinding}
        // A plain value stays until a whole binding takes its place, and is back when that is spoilt.
        onChange={(change) => {
          if (isBound) onChange({ ...change, to: change.to ?? plain.current });
          else if (change.to !== undefined) onChange({ ...change, from: value });
        }}
      />
    </div>
  );
}

function readBinding(text: string): Reading {
  const binding = text.trim();
  if (binding === '' || isBinding(binding)) return { value: binding || undefined };
  return { error: 'Enter one path in double braces, such as {{asset.id}}.' };
}
