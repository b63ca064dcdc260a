/** Where the docks would leave the page less than this, as on a phone, they cover it instead. */
const MIN_PAGE_WIDTH = 100;

/** CSS that narrows the page by the docks' widths, and offers them to a host's fixed elements. */
export function insetCss(left: number, right: number): string {
  if (left + right === 0) return '';
  return `@media (min-width: ${left + right + MIN_PAGE_WIDTH}px) {
    :root {
      --acetate-inset-left: ${left}px;
      --acetate-inset-right: ${right}px;
      width: auto !important;
      margin-left: ${left}px !important;
      margin-right: ${right}px !important;
    }
  }`;
}
