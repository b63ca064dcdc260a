import { useSetAtom } from 'jotai';
import { Check, ChevronDown } from 'lucide-react';
import { isSetByEditors } from '../../../model/content/asset-rules.ts';
import {
  ACTIVE_STATUS,
  type Asset,
  type AssetStatus,
  DELETED_STATUS,
  setFields,
} from '../../../model/index.ts';
import { confirmAtom } from '../../state/confirm.ts';
import { saveAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dot } from '../../ui/feedback.tsx';
import { Menu } from '../../ui/Menu.tsx';
import type { Tone } from '../../ui/tone.ts';
import { useLock } from '../PermissionLock.tsx';
import { useStatuses } from './use-statuses.ts';

function toneOf(statusId: number): Tone {
  if (statusId === DELETED_STATUS) return 'danger';
  return statusId === ACTIVE_STATUS ? 'success' : 'warning';
}

export function StatusDot({ statusId }: { statusId: number }) {
  return <Dot tone={toneOf(statusId)} label={useStatuses().nameOf(statusId)} />;
}

/** A menu, since the arrow keys of a closed `select` would publish each status that they pass. */
export function StatusDropdown({ asset }: { asset: Asset }) {
  const { statuses, nameOf, retry } = useStatuses();
  const { enabled, permitted, needs } = useOperation('setStatus');
  const lock = useLock({ permitted, needs });
  const confirm = useSetAtom(confirmAtom);
  const reportError = useSetAtom(reportErrorAtom);
  const save = useSetAtom(saveAtom);
  const shown = asset.status_id;

  async function choose({ id, name }: AssetStatus) {
    if (id === shown) return;
    const question = {
      title: `Delete ${asset.title}?`,
      message: 'Pupils will no longer get it. To bring it back, give it another status.',
      action: 'Delete',
      danger: true,
    };
    if (id === DELETED_STATUS && !(await confirm(question))) return;
    await save(`Set ${asset.title} to ${name}`, setFields(asset, { status_id: id })).catch(
      (cause: Error) =>
        reportError(`"${asset.title}" was not set to ${name}. ${cause.message}`, cause),
    );
  }

  const words = (
    <>
      <Dot tone={toneOf(shown)} />
      <span className="truncate">{nameOf(shown)}</span>
    </>
  );
  if (!enabled) return <span className="row">{words}</span>;
  if (lock) {
    return (
      <Button aria-label={`Status: ${nameOf(shown)}, locked`} {...lock.button}>
        {words}
      </Button>
    );
  }

  const choices = statuses.filter(isSetByEditors).map((status) => ({
    label: status.name,
    icon: status.id === shown ? Check : NoIcon,
    danger: status.id === DELETED_STATUS,
    run: () => choose(status),
  }));
  return (
    <Menu
      label="Status"
      placement="bottom-start"
      items={[...choices, retry && { label: 'Load the statuses again', run: retry }]}
      trigger={(trigger) => (
        <Button {...trigger} aria-label={`Status: ${nameOf(shown)}`}>
          {words}
          <ChevronDown aria-hidden />
        </Button>
      )}
    />
  );
}

/** Keeps a menu's words in line with those beside an icon. */
const NoIcon = () => <span className="lucide" />;
