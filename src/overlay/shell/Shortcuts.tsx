import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import { takesText } from '../host/typing.ts';
import { useCommands } from '../shared/use-commands.ts';
import { hostAtom } from '../state/host.ts';
import type { Command } from '../state/manifest.ts';
import { pointerModeAtom } from '../state/selection.ts';
import { matchesShortcut } from '../state/shortcuts.ts';

/** Where the loader's listener leaves keys that were pressed on the host's page. */
export interface PageKeys {
  listener?(event: KeyboardEvent): void;
}

/** Runs commands by their shortcuts, for keys that nothing nearer has taken. */
export function Shortcuts({ pageKeys }: { pageKeys: PageKeys }) {
  const { root } = useAtomValue(hostAtom);
  const commands = useCommands();
  const isInteracting = useAtomValue(pointerModeAtom) === 'interact';

  useLayoutEffect(() => {
    function run(event: KeyboardEvent) {
      const [target] = event.composedPath();
      if (event.defaultPrevented || event.isComposing) return;
      // Nearly every key is a letter typed into a field.
      const isPlain = event.key?.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && takesText(target)) return;
      const isForPage = isInteracting && !root.contains(target as Node);
      const offered = [...commands.values()].find(
        ({ command, disabled }) =>
          !command.isNative &&
          !(isForPage && command.yieldsToPage) &&
          command.shortcuts?.some((shortcut) => matchesShortcut(shortcut, event)) &&
          // In a field, a disabled undo is still ours: the browser's own would type old text back in.
          (takesText(target)
            ? root.contains(target) && worksWhileTyping(command, target)
            : !disabled),
      );
      if (!offered) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!offered.disabled) offered.run();
    }

    const runInside = (event: Event) => run(event as KeyboardEvent);
    pageKeys.listener = run;
    root.addEventListener('keydown', runInside);
    return () => {
      pageKeys.listener = undefined;
      root.removeEventListener('keydown', runInside);
    };
  }, [root, commands, pageKeys, isInteracting]);

  return null;
}

function worksWhileTyping({ whileTyping }: Command, field: HTMLElement): boolean {
  return (
    whileTyping === 'always' || (whileTyping === 'edits' && field.closest('[data-edits]') !== null)
  );
}
