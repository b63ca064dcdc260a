import { useSetAtom } from 'jotai';
import { CircleUser } from 'lucide-react';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { useCurrentApp } from '../use-current-app.ts';
import './admin.css';

/** Stands above the launcher and the admin lists: what this is, in which app, and for whom. */
export function AdminHeader({ title }: { title: string }) {
  const open = useSetAtom(openPanelAtom);
  const app = useCurrentApp(useRead('listApps', {}).data?.apps);
  const user = useRead('readUser', {}).data?.user;
  return (
    <div className="admin-header row">
      <hgroup className="grow">
        <p className="muted small truncate">Admin{app && ` · ${app.display_name}`}</p>
        <h3>{title}</h3>
      </hgroup>
      <Button look="quiet" icon={CircleUser} hint="Editor Profile" onClick={() => open('user')}>
        <span className="truncate">{user?.full_name ?? 'Profile'}</span>
      </Button>
    </div>
  );
}
