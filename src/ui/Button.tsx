import type { ComponentProps, ComponentType } from 'react';
import './button.css';

export type Icon = ComponentType<{ 'aria-hidden'?: boolean }>;

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: Icon;
}

export function Button({ look = 'plain', icon: Icon, children, ...props }: ButtonProps) {
  return (
    <button type="button" className="button" data-look={look} {...props}>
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
      <Icon aria-hidden />
    </button>
  );
}
