/** What a tab keeps between pages: whether the overlay is on, and the CSS that makes room for it. */
type Fact = 'on' | 'inset';

export function recall(fact: Fact): string {
  try {
    return sessionStorage.getItem(`acetate:${fact}`) ?? '';
  } catch {
    return '';
  }
}

export function remember(fact: Fact, value: string) {
  try {
    sessionStorage.setItem(`acetate:${fact}`, value);
  } catch {
    // Storage may be blocked. The fact then lasts until the next page load.
  }
}

/** Whether `?acetate=1` asks for the overlay or, failing a word from the URL, this tab last had it on. */
export function wasSwitchedOn(): boolean {
  return (new URLSearchParams(location.search).get('acetate') ?? recall('on')) === '1';
}
