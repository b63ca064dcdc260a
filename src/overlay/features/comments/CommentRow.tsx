import { useAtomValue, useSetAtom } from 'jotai';
import { Link, MapPin, MapPinOff } from 'lucide-react';
import type { Comment, Pin } from '../../../api/operations/comments.ts';
import { type Asset, pathOf } from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { copyAtom } from '../../shared/copy.ts';
import { assetsAtom, pageAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { findSubject } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import { linkTo } from '../../state/links.ts';
import { hoverAtom, isSameNode, selectionAtom } from '../../state/selection.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ListRow } from '../../ui/List.tsx';
import { Time } from '../../ui/Time.tsx';

interface CommentRowProps {
  asset: Asset;
  comment: Comment;
  /** Absent when the user may not. */
  onComplete?(isCompleted: boolean): void;
}

export function CommentRow({
  asset,
  comment: { note, is_completed, created, pin },
  onComplete,
}: CommentRowProps) {
  const copy = useSetAtom(copyAtom);
  const selection = useAtomValue(selectionAtom);
  const isInView = useAtomValue(routeAssetIdAtom) === asset.id;
  const { routes } = useAtomValue(hostAtom);
  const copyLink = () =>
    copy(
      'the link',
      linkTo(isInView ? location.href : routes.toAddress(pathOf(asset)), 'page-comments', pin),
    );

  return (
    <ListRow
      className="list-row comment"
      data-completed={is_completed}
      aria-current={Boolean(pin) && isSameNode(pin, selection)}
      title={created.full_name ?? created.last_name}
      detail={<Time iso={created.datetime} />}
      actions={
        <>
          <IconButton icon={Link} label="Copy link" onClick={copyLink} />
          <label className="row muted small">
            <input
              type="checkbox"
              checked={is_completed}
              disabled={!onComplete}
              onChange={(event) => onComplete?.(event.target.checked)}
            />
            Completed
          </label>
        </>
      }
    >
      <p className="comment-note" dir="auto">
        {note}
      </p>
      {pin && <PinLink pin={pin} isInView={isInView} />}
    </ListRow>
  );
}

function PinLink({ pin: { section, node, label }, isInView }: { pin: Pin; isInView: boolean }) {
  const ref = { section, node };
  const select = useSetAtom(selectionAtom);
  const hover = useSetAtom(hoverAtom);
  const isThere = findSubject(ref, useAtomValue(pageAtom), useAtomValue(assetsAtom), undefined);

  if (!isThere) {
    return (
      <p className="comment-place row muted small">
        {isInView ? <MapPinOff aria-hidden /> : <MapPin aria-hidden />}
        <span className="truncate">{label}</span>
        {isInView && <span>is no longer on the page</span>}
      </p>
    );
  }
  return (
    <button
      type="button"
      className="comment-place row small"
      onPointerEnter={() => hover(ref)}
      onPointerLeave={() => hover(undefined)}
      onClick={() => {
        select(ref);
        revealNode(ref);
      }}
    >
      <MapPin aria-hidden />
      <span className="truncate">{label}</span>
    </button>
  );
}
