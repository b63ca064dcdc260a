import { useState } from 'react';
import type { AssetVersion } from '../../../api/operations/versions.ts';
import { withoutUpdateDates } from '../../../model/changes/update-dates.ts';
import type { Asset } from '../../../model/index.ts';
import { ChangeList } from '../../shared/diff/ChangeList.tsx';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Time } from '../../ui/Time.tsx';
import type { Span } from './bursts.ts';
import { pickFields } from './fields.ts';
import { Side } from './Side.tsx';

const VIEWS = ['Changed Fields', 'Version', 'Asset'] as const;

interface VersionSideProps {
  version: AssetVersion;
  /** As the version left it. */
  asset: Asset;
  /** As it was before the span. */
  before: Asset;
  span: Span;
}

/** What the chosen version did. */
export function VersionSide({ version, asset, before, span }: VersionSideProps) {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Changed Fields');
  const json = {
    'Changed Fields': pickFields(asset, version.affected_fields),
    Version: version,
    Asset: asset,
  }[view];
  const title = `What ${span.first < span.last ? `v${span.first} to ` : ''}v${span.last} changed`;

  return (
    <Side
      title={title}
      detail={
        <>
          {version.user.full_name} · <Time iso={version.create_date_utc} />
        </>
      }
    >
      {span.last === 0 ? (
        <p>It was created, with nothing in it.</p>
      ) : (
        <ChangeList label="Changes" before={before} after={asset} />
      )}
      <Segmented
        label="View"
        options={VIEWS.map((label) => ({ value: label, label }))}
        value={view}
        onChange={setView}
      />
      <CodeBlock label={view} value={withoutUpdateDates(json)} />
    </Side>
  );
}
