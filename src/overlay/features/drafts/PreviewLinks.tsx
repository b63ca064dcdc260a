import { useAtomValue, useSetAtom } from 'jotai';
import { Copy, EyeOff, Link } from 'lucide-react';
import { useState } from 'react';
import { DAY_MS } from '../../../model/content/availability.ts';
import { PREVIEW_PARAMETER } from '../../../model/pages/host-adapter.ts';
import { copyAtom } from '../../shared/copy.ts';
import { routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import { hostAtom, pathAtom } from '../../state/host.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Time } from '../../ui/Time.tsx';
import { useDraftActions, type WholeDraft } from './use-draft-actions.ts';

const LIFETIMES = { 1: 'One day', 7: 'One week', 30: '30 days', 90: '90 days' };

export function PreviewLinks({ whole: { draft, preview_links } }: { whole: WholeDraft }) {
  const { routes } = useAtomValue(hostAtom);
  const path = useAtomValue(pathAtom);
  const copy = useSetAtom(copyAtom);
  const { runOrReport } = useDraftActions();
  const { permitted } = useAllowance()('createPreviewLink');
  const [days, setDays] = useState('7');
  const [made, setMade] = useState<{ id: string; address: string }>();

  async function create() {
    const expires_at = new Date(Date.now() + Number(days) * DAY_MS).toISOString();
    const reply = await runOrReport('createPreviewLink', { id: draft.id, expires_at });
    if (!reply) return;
    // The query of this tab's own address is no business of the link's holder.
    const address = new URL(routes.toAddress(path), location.origin + location.pathname);
    address.searchParams.set(PREVIEW_PARAMETER, reply.token);
    setMade({ id: reply.preview_link.id, address: address.href });
  }

  return (
    <>
      <p className="muted">
        Anyone with a link sees the whole app as pupils will once this draft is published. They need
        no account, and can change nothing.
      </p>
      {permitted && <HiddenStart draftId={draft.id} />}
      {permitted && (
        <Field label="A new link lasts">
          {(control) => (
            <div className="draft-link row">
              <Select {...control} value={days} onChange={(event) => setDays(event.target.value)}>
                {Object.entries(LIFETIMES).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
              <Button icon={Link} onClick={create}>
                Create link
              </Button>
            </div>
          )}
        </Field>
      )}
      {made && preview_links.some(({ id }) => id === made.id) && (
        <Field
          label="Preview link"
          help="It opens the page that you are on. Copy it now: it is shown only once."
        >
          {(control) => (
            <div className="draft-link row">
              <TextInput
                {...control}
                readOnly
                value={made.address}
                onFocus={(event) => event.target.select()}
              />
              <Button look="primary" icon={Copy} onClick={() => copy('the link', made.address)}>
                Copy
              </Button>
            </div>
          )}
        </Field>
      )}
      <List label="Links that work">
        {preview_links.map(({ id, user, expires_at }) => (
          <ListRow
            key={id}
            title={
              <>
                Works until <Time iso={expires_at} />
              </>
            }
            detail={`Made by ${user.full_name}`}
            actions={
              permitted && (
                <Button
                  look="quiet"
                  onClick={() => runOrReport('revokePreviewLink', { id: draft.id, link: id })}
                >
                  Revoke
                </Button>
              )
            }
          />
        ))}
      </List>
    </>
  );
}

/** Warns if a link made here would open a page that pupils do not get. */
function HiddenStart({ draftId }: { draftId: string }) {
  const pageId = useAtomValue(routeAssetIdAtom);
  const { data } = useRead('readDraftRecords', pageId ? { id: draftId, ids: [pageId] } : null);
  const why = useWhyHidden(data?.after.assets[0]);
  if (!why) return null;
  return (
    <Notice tone="warning" icon={EyeOff}>
      A link will not show the page that you are on. {hiddenNote(why)}
    </Notice>
  );
}
