import { useAtomValue } from 'jotai';
import { commandsAtom } from '../state/commands.ts';
import { formatShortcut } from '../state/shortcuts.ts';
import { Dialog } from '../ui/Dialog.tsx';
import './shortcuts-dialog.css';

/** Keys that belong to the loader or to one panel, and so are no command's. */
const OTHER_KEYS = [
  { title: 'Switch the editor on or off', shortcuts: ['Mod+Shift+E'] },
  { title: 'Outline: go through the page', shortcuts: ['ArrowUp', 'ArrowDown'] },
  { title: 'Outline: fold, unfold', shortcuts: ['ArrowLeft', 'ArrowRight'] },
  { title: 'Outline: move out of, into', shortcuts: ['Alt+ArrowLeft', 'Alt+ArrowRight'] },
  { title: 'Pick up a row by its grip', shortcuts: ['Space'] },
  { title: 'Rich text: go to the format bar', shortcuts: ['Alt+F10'] },
  { title: 'Post a comment', shortcuts: ['Mod+Enter'] },
];

export default function ShortcutsDialog({ onClose }: { onClose(): void }) {
  const commands = [...useAtomValue(commandsAtom).values()].filter(({ shortcuts }) => shortcuts);
  return (
    <Dialog size="medium" title="Keyboard shortcuts" onClose={onClose}>
      <dl className="shortcuts">
        {[...commands, ...OTHER_KEYS].map(({ title, shortcuts = [] }) => (
          <div key={title} className="row">
            <dt className="grow">{title}</dt>
            <dd className="row">
              {shortcuts.slice(0, 2).map((shortcut) => (
                <kbd key={shortcut}>{formatShortcut(shortcut)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
