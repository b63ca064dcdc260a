let sheet: CSSStyleSheet | undefined;

/** Gives the host's page this CSS in place of the last, through a sheet that leaves its DOM alone. */
export function stylePage(css: string) {
  if (!css && !sheet) return;
  const others = document.adoptedStyleSheets.filter((other) => other !== sheet);
  sheet = css ? new CSSStyleSheet() : undefined;
  sheet?.replaceSync(css);
  document.adoptedStyleSheets = others.concat(sheet ?? []);
}
