/** Where the docks would leave the page less than this, as on a phone, they cover it instead. */
const MIN_PAGE_WIDTH = 100;

/**
 * Narrows the page by the docks' widths, through a style sheet that leaves the host's DOM alone.
 * The widths are also offered as variables, for a host's fixed elements. Returns the clean-up.
 */
export function insetPage(left: number, right: number): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@media (min-width: ${left + right + MIN_PAGE_WIDTH}px) {
    :root {
      --acetate-inset-left: ${left}px;
      --acetate-inset-right: ${right}px;
      width: auto !important;
      margin-left: ${left}px !important;
      margin-right: ${right}px !important;
    }
  }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
