const sheets: CSSStyleSheet[] = [];
const roots = new Set<ShadowRoot>();

/** What `import './thing.css'` becomes. Adopted sheets pass any Content Security Policy. */
export function addStyleSheet(css: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** Gives a shadow root every sheet, including those of chunks yet to load. Returns the clean-up. */
export function adoptStyleSheets(root: ShadowRoot): () => void {
  root.adoptedStyleSheets = sheets;
  roots.add(root);
  return () => roots.delete(root);
}
