import { useAtomValue } from 'jotai';
import { NEW_PAGE_RULES } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { type Asset, PAGE_TYPE, pathOf, routeOf } from '../../../model/index.ts';
import { SwitchField } from '../../forms/record-form/fields.tsx';
import { useRecordForm } from '../../forms/record-form/use-record-form.ts';
import {
  blankValues,
  CreationForm,
  type CreationPanelProps,
  type CreationValues,
} from '../../shared/asset/CreationForm.tsx';
import { SubtypeField } from '../../shared/asset/MetadataFields.tsx';
import {
  type CreationChoices,
  WithCreationChoices,
} from '../../shared/asset/WithCreationChoices.tsx';
import { hostAtom } from '../../state/host.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useRead } from '../../state/reads/use-read.ts';

type CreatePageProps = CreationPanelProps & { template?: boolean };

type Values = CreationValues & { is_cloneable_template: boolean };

export default function CreatePagePanel(props: CreatePageProps) {
  return (
    <WithCreationChoices>
      {(choices) => <PageForm {...props} choices={choices} />}
    </WithCreationChoices>
  );
}

function PageForm({
  choices,
  parent,
  template = false,
}: CreatePageProps & { choices: CreationChoices }) {
  const { adapter } = useAtomValue(hostAtom);
  const client = useClient();
  const { root, public_landing } =
    useRead('readSitemap', { app: choices.app.id }).data?.sitemap ?? {};
  const form = useRecordForm<Values>(
    { ...blankValues(choices), is_cloneable_template: template },
    (values) => checkRecord(NEW_PAGE_RULES, values),
  );
  const isTemplate = form.watch('is_cloneable_template');
  const typeId = String(choices.types.find(({ name }) => name === PAGE_TYPE)?.id ?? '');

  async function create({ subtype_id, is_cloneable_template }: Values, request_key: string) {
    const sur_ids = [choices.app.sur_id];
    const { pages } = await client.call('createPage', {
      subtype_id: Number(subtype_id),
      sur_ids,
      is_cloneable_template,
      request_key,
    });
    return pages[0] as Asset;
  }

  function offerForPage({ name }: Asset['subtype'], begun: Asset | undefined) {
    const existing = [root, public_landing].flatMap((group) => group?.results ?? []);
    const isTaken = existing.some(({ id, subtype }) => subtype.name === name && id !== begun?.id);
    return isTaken ? { label: `${name} (this app has one)`, disabled: true } : {};
  }

  return (
    <CreationForm
      {...{ form, choices, parent, create }}
      operation="createPage"
      onDone={(page) => adapter.navigate(pathOf(page))}
    >
      {(begun) => (
        <>
          {template && (
            <SwitchField
              form={form}
              name="is_cloneable_template"
              label="Template"
              help="A template draws the parts that all pages of its type have in common."
              disabled={begun !== undefined}
              onChange={() => form.setValue('subtype_id', '')}
            />
          )}
          <SubtypeField
            form={form}
            label="Page type"
            typeId={typeId}
            offer={(subtype) =>
              isTemplate ? offerForTemplate(subtype) : offerForPage(subtype, begun)
            }
          />
        </>
      )}
    </CreationForm>
  );
}

function offerForTemplate({ name }: Asset['subtype']) {
  const route = routeOf(name);
  return route ? { label: `${name} · ${route}` } : false;
}
