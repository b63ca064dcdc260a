const FIELD =
  'textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=color])';

/** Whether keys pressed on this element are text to it. */
export function takesText(target: EventTarget | null | undefined): target is HTMLElement {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(FIELD));
}
