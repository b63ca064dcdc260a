import { useAtomValue, useSetAtom } from 'jotai';
import { EyeOff, LayoutTemplate, TriangleAlert } from 'lucide-react';
import { findTemplateFault } from '../../../model/content/asset-rules.ts';
import { reasonsHidden } from '../../../model/content/availability.ts';
import {
  type Asset,
  isPage,
  type Json,
  pathOf,
  resolveTemplate,
  setValue,
  templateChoice,
} from '../../../model/index.ts';
import { AssetHeading } from '../../shared/asset/AssetHeading.tsx';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { commitAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { Select, Switch } from '../../ui/inputs.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { SETTINGS_PATH, SettingsFields } from './SettingsFields.tsx';
import { autoLabel, NO_TEMPLATE, stateLabel, templateLabel } from './template-labels.ts';

interface TemplateProps {
  page: Asset;
  /** The app's templates besides the page itself, oldest first. */
  templates: Asset[];
}

export default function TemplatePanel({ id }: AssetPanelProps) {
  return (
    <WithAsset id={id}>
      {(page) =>
        isPage(page) ? (
          <WithRead name="readSitemap" input={{ app: page.product_id }}>
            {({ sitemap }) => (
              <TemplateSettings
                page={page}
                templates={sitemap.templates?.results.filter((other) => other.id !== page.id) ?? []}
              />
            )}
          </WithRead>
        ) : (
          <Empty message="Only pages choose a template. This asset is drawn by the template of its route." />
        )
      }
    </WithAsset>
  );
}

function TemplateSettings({ page, templates }: TemplateProps) {
  const commit = useSetAtom(commitAtom);
  const isTemplate = page.is_a_cloneable_template;
  const fault = isTemplate ? undefined : findTemplateFault(page.subtype.name);

  const choose = (setting: Json) =>
    commit(`Change the template of ${page.title}`, (assets) => [
      setValue(assets, { asset: page.id }, [...SETTINGS_PATH, 'template'], setting),
    ]);

  return (
    <PanelBody>
      <AssetHeading asset={page} />
      <TemplateState page={page} templates={templates} />
      <Field
        label="Is a template"
        help={
          fault ??
          `A template draws ${page.subtype.name} pages, and pupils cannot open it by itself.`
        }
      >
        {(control) => (
          <Switch
            {...control}
            checked={isTemplate}
            disabled={Boolean(fault)}
            onChange={() => choose(isTemplate ? null : true)}
          />
        )}
      </Field>
      {!isTemplate && <TemplateSelect page={page} templates={templates} onChange={choose} />}
      <SettingsFields asset={page} schema="page-template" />
    </PanelBody>
  );
}

function TemplateState({ page, templates }: TemplateProps) {
  const { adapter } = useAtomValue(hostAtom);
  const { template, warning } = resolveTemplate(page, undefined, templates);
  const reasons = template ? reasonsHidden(template, new Date()) : [];
  const view = template && (
    <Button onClick={() => adapter.navigate(pathOf(template))}>View Template</Button>
  );
  return (
    <>
      <Notice tone="template" icon={LayoutTemplate} action={view}>
        <strong role="status">{stateLabel(page, templates)}</strong>
      </Notice>
      {warning && (
        <Notice tone="danger" icon={TriangleAlert}>
          {warning}
        </Notice>
      )}
      {reasons.length > 0 && (
        <Notice tone="warning" icon={EyeOff}>
          Pupils do not get this template: {new Intl.ListFormat('en').format(reasons)}.
        </Notice>
      )}
    </>
  );
}

function TemplateSelect({
  page,
  templates,
  onChange,
}: TemplateProps & { onChange(setting: Json): void }) {
  const choice = templateChoice(page.settings);
  const current = choice.kind === 'explicit' ? `id:${choice.id}` : choice.kind;
  const options = [
    { key: 'auto', label: autoLabel(page, templates), setting: null },
    { key: 'none', label: NO_TEMPLATE, setting: false },
    ...templates.map((template) => {
      const label = templateLabel(template);
      return { key: `id:${template.id}`, label, setting: { id: template.id, label } };
    }),
  ];
  const find = (wanted: string) => options.find(({ key }) => key === wanted);

  return (
    <Field label="Template" help="Auto takes the oldest template of the page's type.">
      {(control) => (
        <Select
          {...control}
          value={current}
          onChange={(event) => onChange(find(event.target.value)?.setting ?? null)}
        >
          {!find(current) && <option value={current}>{stateLabel(page, templates)}</option>}
          {options.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
