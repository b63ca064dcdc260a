import './code-block.css';

/** A value as indented JSON, to read. */
export function CodeBlock({ label, value }: { label: string; value: unknown }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <figure className="code-block" aria-label={label} tabIndex={0}>
      <pre>{JSON.stringify(value ?? null, null, 2)}</pre>
    </figure>
  );
}
