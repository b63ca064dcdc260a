import type { AssetVersion } from '../../../api/operations/versions.ts';
import { type AssetField, changedFieldsOf, isAssetField } from '../../../model/content/fields.ts';
import type { Stay } from '../../../model/history/moves.ts';
import { type Asset, isPage } from '../../../model/index.ts';
import { ChangeList } from '../../shared/diff/ChangeList.tsx';
import { CodeBlock } from '../../ui/CodeBlock.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { pickFields, titleOfField } from './fields.ts';
import { KeptNotice } from './KeptNotice.tsx';
import { Side } from './Side.tsx';

interface RevertSideProps {
  current: Asset;
  old: { asset: Asset; version: AssetVersion };
  /** What the revert would leave. */
  result: Asset;
  stays: Stay[];
  /** None means all. */
  fields: AssetField[];
  onChoose(fields: AssetField[]): void;
}

/** What a revert to the chosen version would do, for all fields or for some. */
export function RevertSide({ current, old, result, stays, fields, onChoose }: RevertSideProps) {
  const title = `What reverting to v${old.version.version} would change`;
  const differing = changedFieldsOf(current, old.asset);
  const offered = [...new Set([...differing, ...old.version.affected_fields.filter(isAssetField)])];

  return (
    <Side title={title} detail={`Compared with v${current.version}, the current version`}>
      {isPage(current) && <Notice>The words in this page's sections stay as they are.</Notice>}
      <KeptNotice stays={stays} />
      {old.version.version === 0 ? (
        <p>There is nothing in it to go back to.</p>
      ) : (
        <ChangeList label="Changes" before={current} after={result} />
      )}
      <fieldset className="version-fields row" aria-label="Fields to revert">
        <label className="row">
          <input type="checkbox" checked={fields.length === 0} onChange={() => onChoose([])} />
          All Fields
        </label>
        {offered.map((field) => (
          <label key={field} className="row">
            <input
              type="checkbox"
              checked={fields.includes(field)}
              onChange={({ target }) =>
                onChoose(
                  target.checked ? [...fields, field] : fields.filter((other) => other !== field),
                )
              }
            />
            {titleOfField(field)}
          </label>
        ))}
      </fieldset>
      <CodeBlock
        label="What would be reverted"
        value={pickFields(old.asset, fields.length > 0 ? fields : differing)}
      />
    </Side>
  );
}
