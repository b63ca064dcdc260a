import './quote.css';

/** Someone's own words. */
export function Quote({ text }: { text: string }) {
  return (
    <blockquote className="quote" dir="auto">
      {text}
    </blockquote>
  );
}
