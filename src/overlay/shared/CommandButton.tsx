import { Lock } from 'lucide-react';
import { memo } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { useCommand } from './use-commands.ts';
import './command-button.css';

/** A command as an icon button. It is absent when the command is. Locked, it leads to a request. */
export const CommandButton = memo(function CommandButton({
  id,
  pressed,
}: {
  id: string;
  pressed?: boolean;
}) {
  const offered = useCommand(id);
  if (!offered) return null;
  const { icon, label, hint, disabled, run, askForAccess, command } = offered;
  if (askForAccess) return <IconButton icon={Lock} {...{ label, hint }} onClick={askForAccess} />;

  const button = (
    <IconButton {...{ icon, label, hint, disabled }} aria-pressed={pressed} onClick={run} />
  );
  if (!command.badge) return button;
  return (
    <span className="badged-command">
      {button}
      <command.badge />
    </span>
  );
});
