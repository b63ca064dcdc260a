/**
 * Narrows the page by the docks' widths, through a style sheet that leaves the host's DOM alone.
 * The widths are also offered as variables, for a host's fixed elements. Returns the clean-up.
 */
export function insetPage(left: number, right: number): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root {
    --acetate-inset-left: ${left}px;
    --acetate-inset-right: ${right}px;
    width: auto !important;
    margin-left: ${left}px !important;
    margin-right: ${right}px !important;
  }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
