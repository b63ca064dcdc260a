import { type ComponentProps, type ComponentType, useMemo } from 'react';
import './button.css';

export type Icon = ComponentType<{ 'aria-hidden'?: boolean }>;

const SOFTLY_DISABLED = { disabled: false, 'aria-disabled': true, onClick: undefined };

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: Icon;
  /** A tooltip. With one, a disabled button keeps its focus, so that it can say why. */
  hint?: string;
}

export function Button({ look = 'plain', icon: Icon, hint, children, ...props }: ButtonProps) {
  const explained = hint && props.disabled ? SOFTLY_DISABLED : undefined;
  return (
    <button
      type="button"
      className="button"
      data-look={look}
      data-tooltip={hint}
      {...props}
      {...explained}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends ComponentProps<'button'> {
  icon: Icon;
  label: string;
  /** Said after the label in the tooltip: a shortcut, or why the button is disabled. */
  hint?: string;
}

/** A disabled one keeps its focus and its tooltip, so it can say why. */
export function IconButton({
  icon: Icon,
  label,
  hint,
  disabled,
  onClick,
  ...props
}: IconButtonProps) {
  // An icon works out its paths anew at each render, and there are dozens on screen.
  const glyph = useMemo(() => <Icon aria-hidden />, [Icon]);
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      aria-disabled={disabled}
      data-tooltip={hint ? `${label} · ${hint}` : label}
      onClick={disabled ? undefined : onClick}
      {...props}
    >
      {glyph}
    </button>
  );
}
