import { Eye } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type AssetField, revertFields } from '../../../model/content/fields.ts';
import { type Asset, completeVersion, indexAssets } from '../../../model/index.ts';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { RequestAccessButton } from '../../shared/PermissionLock.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Failure, Loading, Spinner } from '../../ui/feedback.tsx';
import type { Span } from './bursts.ts';
import { OnPageNotice, useWhyNotOnPage } from './OnPageNotice.tsx';
import { RevertSide } from './RevertSide.tsx';
import { useAroundMoves } from './use-moves.ts';
import { useRevert } from './use-revert.ts';
import { VersionSide } from './VersionSide.tsx';

interface VersionReviewProps {
  asset: Asset;
  span: Span;
  onClose(): void;
}

/** The version overlay or, in its place, the page showing what a revert would leave. */
export function VersionReview({ asset, span, onClose }: VersionReviewProps) {
  const { id } = asset;
  const unchanging = { revalidateIfStale: false, revalidateOnFocus: false };
  const chosen = useRead('readVersion', { id, version: span.last }, unchanging);
  const earlier = useRead(
    'readVersion',
    span.first > 0 ? { id, version: span.first - 1 } : null,
    unchanging,
  );
  const [fields, setFields] = useState<AssetField[]>([]);
  const [isOnPage, setOnPage] = useState(false);
  const whyNotOnPage = useWhyNotOnPage(id);

  const detail = useMemo(
    () =>
      chosen.data && { ...chosen.data.data, asset: completeVersion(chosen.data.data.asset, asset) },
    [chosen.data, asset],
  );
  const before = detail && completeVersion(earlier.data?.data.asset ?? detail.asset, detail.asset);
  const reverted = useMemo(
    () => detail && revertFields(asset, detail.asset, fields),
    [asset, detail, fields],
  );
  const { result, stays } = useAroundMoves(asset, reverted, detail?.version.create_date_utc);
  const shown = useMemo(() => result && indexAssets([result]), [result]);
  const revert = useRevert({ asset, version: span.last, fields, result, onDone: onClose });

  if (isOnPage && shown && !whyNotOnPage) {
    const root = result?.tree?.id;
    return (
      <OnPageNotice
        assets={shown}
        reveal={root ? { section: id, node: root } : undefined}
        onBack={() => setOnPage(false)}
      >
        The page is showing v{span.last}. Nothing is saved.
      </OnPageNotice>
    );
  }

  const error = chosen.error ?? earlier.error;
  const retry = () => Promise.all([chosen.mutate(), earlier.mutate()]);
  return (
    <Dialog
      size="full"
      title={`Version ${span.last} of ${asset.title}`}
      onClose={onClose}
      actions={
        <>
          <span className="grow muted">{revert.whyNot}</span>
          {revert.enabled && !revert.permitted && <RequestAccessButton needs={revert.needs} />}
          <Button
            icon={Eye}
            disabled={!result || Boolean(whyNotOnPage)}
            hint={whyNotOnPage}
            onClick={() => setOnPage(true)}
          >
            Show on page
          </Button>
          {revert.enabled && (
            <Button
              look="primary"
              icon={revert.isRunning ? Spinner : undefined}
              disabled={!result || revert.isRunning || Boolean(revert.whyNot)}
              onClick={revert.run}
            >
              Revert
            </Button>
          )}
        </>
      }
    >
      <ModeNotice operation="revertToVersion" />
      {error && <Failure message={error.message} onRetry={retry} />}
      {!error && (!result || earlier.isLoading) && <Loading />}
      {!error && detail && result && !earlier.isLoading && (
        <div className="version-sides">
          <VersionSide {...detail} span={span} before={before ?? detail.asset} />
          <RevertSide
            current={asset}
            old={detail}
            result={result}
            stays={stays}
            fields={fields}
            onChoose={setFields}
          />
        </div>
      )}
    </Dialog>
  );
}
