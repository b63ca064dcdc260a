import { IconButton } from '../ui/Button.tsx';
import { useCommands } from './use-commands.ts';

/** A command as an icon button. It is absent when the command is, and says why when it is locked. */
export function CommandButton({ id, pressed }: { id: string; pressed?: boolean }) {
  const offered = useCommands().get(id);
  if (!offered) return null;
  const { icon, label, hint, disabled, run } = offered;
  return <IconButton {...{ icon, label, hint, disabled }} aria-pressed={pressed} onClick={run} />;
}
