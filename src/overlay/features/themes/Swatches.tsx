import './themes.css';

/** A few colours in one small strip. */
export function Swatches({ colors }: { colors: string[] }) {
  return (
    <span className="swatches" aria-hidden>
      {colors.map((color) => (
        <span key={color} style={{ backgroundColor: color }} />
      ))}
    </span>
  );
}
