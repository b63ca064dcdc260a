/** The colours that `data-tone` gives: see base.css. */
export type Tone =
  'neutral' | 'info' | 'success' | 'warning' | 'danger' | 'root' | 'landing' | 'template' | 'page';
