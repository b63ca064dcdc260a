import { isColor, toHex } from './color.ts';
import './color-picker.css';

interface ColorPickerProps {
  /** Of the value that it picks. */
  label: string;
  /** Any CSS. What is no colour shows as clear. */
  color: string;
  disabled?: boolean;
  onChange(hex: string): void;
  onFocus?(): void;
  onBlur?(): void;
}

/** A swatch that opens the system's colour picker. */
export function ColorPicker({ label, color, onChange, ...props }: ColorPickerProps) {
  return (
    <span className="color-swatch" style={{ color: isColor(color) ? color : 'transparent' }}>
      <input
        type="color"
        aria-label={`Pick ${label}`}
        value={toHex(color)}
        {...props}
        onChange={(event) => onChange(event.target.value)}
      />
    </span>
  );
}
