import { Search } from 'lucide-react';
import { AssetSearch } from '../../../shared/AssetSearch.tsx';
import { HiddenBadge } from '../../../shared/asset/hidden.tsx';
import { useAssets } from '../../../state/editing/use-records.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Popover } from '../../../ui/Popover.tsx';
import type { ValueControlProps } from '../types.ts';
import { StringControl } from './StringControl.tsx';
import './asset-control.css';

/** An asset's id, shown by its title. Where the backend cannot search, the id is typed. */
export default function AssetControl(props: ValueControlProps) {
  const { schema, label, value, readOnly, control, onChange } = props;
  const id = typeof value === 'string' && value !== '' ? value : undefined;
  const { data } = useRead('searchAssets', id ? { id } : null);
  const asset = data?.results[0];
  const records = useAssets(asset ? [asset.id] : []);
  if (!useOperation('searchAssets').enabled) return <StringControl {...props} />;

  return (
    <>
      <Popover
        label={`Choose ${label}`}
        trigger={(trigger) => (
          <button
            type="button"
            className="input asset-control row"
            disabled={readOnly}
            {...control}
            {...trigger}
          >
            <span className={id ? 'truncate' : 'muted'}>{asset?.title ?? id ?? '(Not Set)'}</span>
            <span className="grow muted small truncate">{asset?.subtype.name}</span>
            <HiddenBadge asset={asset && records.get(asset.id)} />
            <Search aria-hidden />
          </button>
        )}
      >
        {(close) => (
          <AssetSearch
            type={schema.assetType}
            current={id}
            onPick={(picked) => {
              close();
              onChange({ from: value, to: picked.id });
            }}
          />
        )}
      </Popover>
      {data && !asset && (
        <p role="alert" className="field-error small">
          There is no asset with this id.
        </p>
      )}
    </>
  );
}
