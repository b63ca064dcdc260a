const KEY = 'acetate:on';

/** Whether `?acetate=1` asks for the overlay or, failing a word from the URL, this tab last had it on. */
export function wasSwitchedOn(): boolean {
  const asked = new URLSearchParams(location.search).get('acetate');
  try {
    return (asked ?? sessionStorage.getItem(KEY)) === '1';
  } catch {
    return false;
  }
}

export function rememberSwitch(on: boolean) {
  try {
    sessionStorage.setItem(KEY, on ? '1' : '0');
  } catch {
    // Storage may be blocked. The switch then lasts until the next page load.
  }
}
