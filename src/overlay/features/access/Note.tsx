/** Someone's own words. */
export function Note({ text }: { text: string }) {
  return (
    <blockquote className="access-note" dir="auto">
      {text}
    </blockquote>
  );
}
