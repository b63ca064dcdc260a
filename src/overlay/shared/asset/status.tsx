import { useSetAtom } from 'jotai';
import { Check, ChevronDown } from 'lucide-react';
import { isSetByEditors } from '../../../model/content/asset-rules.ts';
import { type Asset, type AssetStatus, DELETED_STATUS, setFields } from '../../../model/index.ts';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { reportErrorAtom } from '../../state/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dot } from '../../ui/feedback.tsx';
import { Menu } from '../../ui/Menu.tsx';
import type { Tone } from '../../ui/tone.ts';
import { useLock } from '../PermissionLock.tsx';
import { useAskAndSave } from './ask-first.ts';
import { useStatuses } from './use-statuses.ts';

function toneOf({ status_id }: Asset, whyHidden: string | undefined): Tone {
  if (status_id === DELETED_STATUS) return 'danger';
  return whyHidden ? 'warning' : 'success';
}

/** Green only if pupils get the asset. */
export function StatusDot({ asset }: { asset: Asset }) {
  const why = useWhyHidden(asset);
  const status = useStatuses().nameOf(asset.status_id);
  return <Dot tone={toneOf(asset, why)} label={why ? `${status}. ${hiddenNote(why)}` : status} />;
}

/** A menu, since the arrow keys of a closed `select` would publish each status that they pass. */
export function StatusDropdown({ asset }: { asset: Asset }) {
  const { statuses, nameOf, retry } = useStatuses();
  const { enabled, permitted, needs } = useOperation('setStatus');
  const lock = useLock({ permitted, needs });
  const why = useWhyHidden(asset);
  const reportError = useSetAtom(reportErrorAtom);
  const save = useAskAndSave();
  const shown = asset.status_id;

  async function choose({ id, name }: AssetStatus) {
    if (id === shown) return;
    await save(asset, `Set ${asset.title} to ${name}`, setFields(asset, { status_id: id })).catch(
      (cause: Error) =>
        reportError(`"${asset.title}" was not set to ${name}. ${cause.message}`, cause),
    );
  }

  const words = (
    <>
      <Dot tone={toneOf(asset, why)} />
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
