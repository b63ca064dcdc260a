import { useState } from 'react';
import type { App } from '../../../api/index.ts';
import type { Sku } from '../../../api/operations/products.ts';
import {
  COUNTRY_WITH_REGIONS,
  SKU_COUNTRIES,
  SKU_RULES,
  SKU_STATUSES,
} from '../../../model/content/product-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { newId } from '../../../model/index.ts';
import { CheckListField, SelectField, TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { useAppChoice } from '../../shared/admin/app-options.ts';
import { MediaGroupsField } from '../../shared/admin/MediaGroupsField.tsx';
import { type Announcement, useAnnounced } from '../../shared/admin/use-announced.ts';
import { WithFreshRead } from '../../shared/WithFreshRead.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { Notice } from '../../ui/feedback.tsx';
import { type BundleValues, parseCourses, toPayload, toValues } from './bundle-values.ts';

const CREATION: Announcement = {
  success: 'Created new Product SKU Bundle',
  problem: () => 'Unable to create Product SKU Bundle',
};

const UPDATE: Announcement = {
  success: 'Updated Product SKU Bundle',
  problem: () => 'Unable to update Product SKU Bundle',
};

const STATUS_OPTIONS = SKU_STATUSES.map(({ id, name }) => ({ value: String(id), label: name }));
const COUNTRY_OPTIONS = SKU_COUNTRIES.map(({ code, name }) => ({ value: code, label: name }));

/** Edits the bundle with this `id`. Without one it creates a bundle, in `app` to begin with. */
export default function BundlePanel({ id, app }: { id?: string; app?: string }) {
  return (
    <WithRead name="listApps" input={{}}>
      {({ apps }) =>
        id === undefined ? (
          <BundleForm apps={apps} appId={app} />
        ) : (
          <WithFreshRead name="readSku" input={{ id }}>
            {({ product_sku }) => <BundleForm apps={apps} sku={product_sku} />}
          </WithFreshRead>
        )
      }
    </WithRead>
  );
}

function BundleForm({ apps, appId, sku }: { apps: App[]; appId?: string; sku?: Sku }) {
  const create = useOperation('createSku');
  const update = useOperation('updateSku');
  const announced = useAnnounced();
  const operation = sku ? 'updateSku' : 'createSku';
  const appChoice = useAppChoice(apps, operation, { wanted: appId, stored: sku?.product_id });
  const [request_key] = useState(newId);
  const initial = toValues(sku, appChoice.initial);
  // What the fields started from, so that a save keeps what colleagues have changed since.
  const [opened] = useState(sku);
  const form = useRecordForm(initial, (values) => checkRecord(SKU_RULES, values));
  const { product_id: productId, countries, regions: regionIds, courses } = form.watch();
  const app = apps.find(({ id }) => id === productId);
  const keptCourses = sku?.parts.filter(({ type }) => type === 'Course') ?? [];

  function save(values: BundleValues) {
    const payload = toPayload(values, opened);
    if (!sku) return announced(create.run({ ...payload, request_key }), CREATION);
    const based_on = toPayload(toValues(opened, sku.product_id), opened);
    return announced(update.run({ id: sku.id, ...payload, based_on }), UPDATE);
  }

  /** Media groups belong to one app. Going back to the bundle's own brings its groups back. */
  function followApp() {
    const isOwnApp = form.getValues('product_id') === initial.product_id;
    form.setValue('media_group_ids', isOwnApp ? initial.media_group_ids : []);
  }

  return (
    <RecordForm
      form={form}
      operation={operation}
      app={sku?.product_id}
      action={sku ? 'Update' : 'Create'}
      onSave={save}
    >
      <TextField form={form} name="name" label="Name" />
      <TextField form={form} name="description" label="Description" multiline />
      <SelectField
        form={form}
        name="product_id"
        label="App"
        options={appChoice.options}
        onChange={followApp}
      />
      <SelectField form={form} name="status_id" label="Status" options={STATUS_OPTIONS} />
      <CheckListField
        form={form}
        name="countries"
        label="Countries"
        options={COUNTRY_OPTIONS}
        empty="There are no countries."
      />
      {countries.includes(COUNTRY_WITH_REGIONS) && (
        <WithRead name="listRegions" input={{}}>
          {({ regions }) => (
            <CheckListField
              isLong
              form={form}
              name="regions"
              label="Regions"
              help={`${regionIds.length} of ${regions.length} chosen. None means the whole of the United States.`}
              options={regions.map(({ region_id, name }) => ({ value: region_id, label: name }))}
              empty="There are no regions."
            />
          )}
        </WithRead>
      )}
      {app && <MediaGroupsField key={app.id} form={form} name="media_group_ids" app={app} />}
      {!sku && (
        <TextField
          multiline
          form={form}
          name="courses"
          label="Course ids"
          help={`One to a line; a spreadsheet's column can be pasted. Found: ${parseCourses(courses).length}.`}
        />
      )}
      {keptCourses.length > 0 && (
        <Notice tone="neutral">
          Its courses stay as they are: {keptCourses.map(({ name }) => name).join(', ')}.
        </Notice>
      )}
      <TextField form={form} name="comment" label="Comment" multiline />
    </RecordForm>
  );
}
