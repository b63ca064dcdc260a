import { useId } from 'react';
import './segmented.css';

interface SegmentedProps<Value> {
  label: string;
  options: { value: Value; label: string; hint?: string }[];
  /** Undefined when nothing is chosen. */
  value: Value | undefined;
  /** Marked faintly while nothing is chosen. */
  fallback?: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

/** A few choices side by side, as radio buttons. */
export function Segmented<Value>({
  label,
  options,
  value,
  fallback,
  disabled,
  onChange,
}: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="segmented">
      {options.map((option) => (
        <label
          key={option.label}
          data-tooltip={option.hint}
          data-fallback={value === undefined && option.value === fallback}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={disabled}
            onChange={() => onChange(option.value)}
          />
          <span className="truncate">{option.label}</span>
        </label>
      ))}
    </div>
  );
}
