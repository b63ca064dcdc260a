import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './inputs.css';

export function TextInput(props: ComponentProps<'input'>) {
  return <input className="input" dir="auto" autoComplete="off" {...props} />;
}

/** Grows with its text. */
export function TextArea(props: ComponentProps<'textarea'>) {
  return <textarea className="input" dir="auto" rows={3} {...props} />;
}

export function Select(props: ComponentProps<'select'>) {
  return <select className="input" {...props} />;
}

export function Switch({ checked, ...props }: ComponentProps<'input'> & { checked: boolean }) {
  return (
    <input
      type="checkbox"
      role="switch"
      className="switch"
      checked={checked}
      aria-checked={checked}
      {...props}
    />
  );
}

interface SearchInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  onChange(text: string): void;
  /** Inside the box, at its end. */
  children?: ReactNode;
}

/** Escape clears it first, and only then closes what it stands in. */
export function SearchInput({
  label,
  value,
  onChange,
  onKeyDown,
  children,
  ...props
}: SearchInputProps) {
  return (
    <div className="input search-input">
      <Search aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || value === '') return onKeyDown?.(event);
          event.stopPropagation();
          onChange('');
        }}
        {...props}
      />
      {children}
    </div>
  );
}
