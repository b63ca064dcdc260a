type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const MAC_SYMBOLS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const KEY_NAMES: Record<string, string> = {
  Mod: 'Ctrl',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** Whether a key press is a shortcut such as `Mod+Shift+Z`. Mod is Ctrl or Cmd. */
export function matchesShortcut(shortcut: string, event: Keys): boolean {
  const parts = shortcut.split('+');
  // On a layout without Latin letters, the key's place stands for its letter.
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace('Key', '') : event.key;
  return (
    parts.at(-1)?.toLowerCase() === key?.toLowerCase() &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    // Whether a question mark takes Shift depends on the layout.
    (key === '?' || parts.includes('Shift') === event.shiftKey) &&
    parts.includes('Alt') === event.altKey
  );
}

/** A shortcut as this platform writes it. */
export function formatShortcut(shortcut: string | undefined): string | undefined {
  const isMac = /Mac|iPad/.test(navigator.userAgent);
  const parts = shortcut
    ?.split('+')
    .map((part) => (isMac && MAC_SYMBOLS[part]) || KEY_NAMES[part] || part);
  return parts?.join(isMac ? '' : '+');
}
