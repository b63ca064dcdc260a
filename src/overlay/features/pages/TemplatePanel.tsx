import { useAtomValue, useSetAtom } from 'jotai';
import { EyeOff, LayoutTemplate, TriangleAlert } from 'lucide-react';
import { findTemplateFault } from '../../../model/content/asset-rules.ts';
import type { Assets, Edit } from '../../../model/index.ts';
import {
  type Asset,
  EARLIER_TEMPLATE_CHOICE,
  indexAssets,
  isPage,
  type Json,
  pathOf,
  resolveTemplate,
  setValue,
  templateChoice,
} from '../../../model/index.ts';
import { pathOfId } from '../../../model/pages/route-paths.ts';
import { AssetHeading } from '../../shared/asset/AssetHeading.tsx';
import { useAskAboutEdits } from '../../shared/asset/ask-first.ts';
import { PermissionLock } from '../../shared/PermissionLock.tsx';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { commitAtom, modeAtom } from '../../state/editing/atoms.ts';
import { useWhyHidden } from '../../state/editing/hidden.ts';
import { useRereadAfterEdits } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Empty, Loading, Notice } from '../../ui/feedback.tsx';
import { Select, Switch } from '../../ui/inputs.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { SETTINGS_PATH, SettingsFields } from './SettingsFields.tsx';
import { autoLabel, NO_TEMPLATE, stateLabel, templateLabel } from './template-labels.ts';

interface TemplateProps {
  page: Asset;
  /** The app's templates besides the page itself, oldest first. */
  templates: Asset[];
  /** The one that draws the page when it chooses none. */
  auto: Asset | undefined;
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

function TemplateSettings({ page, templates }: Omit<TemplateProps, 'auto'>) {
  const commit = useSetAtom(commitAtom);
  const ask = useAskAboutEdits();
  // Pupils cannot open a template, so the flag takes the permission that a status does.
  const publishing = useOperation('setStatus');
  const isPreview = useAtomValue(modeAtom) === 'preview';
  const isLocked = publishing.enabled && !publishing.permitted && !isPreview;
  // Only the backend knows which templates pupils get, so it is asked which one Auto would draw.
  const planned = useRead(
    'readPageSources',
    {
      path: pathOfId(page.id),
      app: page.product_id,
      template_kind: 'auto',
      subtype_id: page.subtype.id || undefined,
    },
    { keepPreviousData: true },
  );
  useRereadAfterEdits(planned.mutate);
  if (planned.isLoading && !planned.data) return <Loading />;
  const auto = planned.data
    ? templates.find(({ id }) => id === planned.data?.plan.levels.template)
    : oldestFor(page, templates);

  const isTemplate = page.is_a_cloneable_template;
  const fault = isTemplate ? undefined : findTemplateFault(page.subtype.name);

  const choose = (setting: Json) =>
    commit(`Change the template of ${page.title}`, (assets) => [
      setValue(assets, { asset: page.id }, [...SETTINGS_PATH, 'template'], setting),
    ]);

  async function toggle() {
    const build = (assets: Assets) => toggleTemplate(assets, page.id, !isTemplate);
    if (await ask(page, build(indexAssets([page]))))
      commit(`Change the template of ${page.title}`, build);
  }

  return (
    <PanelBody>
      <AssetHeading asset={page} />
      <TemplateState {...{ page, templates, auto }} />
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
            disabled={Boolean(fault) || isLocked}
            onChange={toggle}
          />
        )}
      </Field>
      {isLocked && !fault && <PermissionLock needs={publishing.needs} />}
      {!isTemplate && <TemplateSelect {...{ page, templates, auto }} onChange={choose} />}
      <SettingsFields asset={page} schema="page-template" />
    </PanelBody>
  );
}

/** The flag takes the place of the page's choice of template, which is kept beside it meanwhile. */
function toggleTemplate(assets: Assets, id: string, isOn: boolean): Edit[] {
  const { template, [EARLIER_TEMPLATE_CHOICE]: earlier } = assets.get(id)?.settings ?? {};
  if (isOn === (template === true)) return [];
  const set = (key: string, to: Json | undefined) =>
    setValue(assets, { asset: id }, [...SETTINGS_PATH, key], to);
  return isOn
    ? [set('template', true), set(EARLIER_TEMPLATE_CHOICE, template ?? undefined)]
    : [set('template', earlier ?? null), set(EARLIER_TEMPLATE_CHOICE, undefined)];
}

function oldestFor(page: Asset, templates: Asset[]): Asset | undefined {
  return resolveTemplate({ ...page, settings: {} }, undefined, templates).template;
}

function TemplateState({ page, templates, auto }: TemplateProps) {
  const { adapter } = useAtomValue(hostAtom);
  // With Auto this is the oldest, which is passed over if pupils do not get it.
  const { template: first, warning } = resolveTemplate(page, undefined, templates);
  const template = templateChoice(page.settings).kind === 'auto' ? auto : first;
  const whyHidden = useWhyHidden(template);
  const view = (shown: Asset, label: string) => (
    <Button onClick={() => adapter.navigate(pathOf(shown))}>{label}</Button>
  );
  return (
    <>
      <Notice
        tone="template"
        icon={LayoutTemplate}
        action={template && view(template, 'View Template')}
      >
        <strong role="status">{stateLabel(page, templates, auto)}</strong>
      </Notice>
      {warning && (
        <Notice tone="danger" icon={TriangleAlert}>
          {warning}
        </Notice>
      )}
      {whyHidden && (
        <Notice tone="warning" icon={EyeOff}>
          Pupils do not get this template: {whyHidden}.
        </Notice>
      )}
      {first && first !== template && (
        <Notice tone="neutral" icon={EyeOff} action={view(first, 'View It')}>
          Auto passes over "{first.title}", since pupils do not get it.
        </Notice>
      )}
    </>
  );
}

function TemplateSelect({
  page,
  templates,
  auto,
  onChange,
}: TemplateProps & { onChange(setting: Json): void }) {
  const choice = templateChoice(page.settings);
  const current = choice.kind === 'explicit' ? `id:${choice.id}` : choice.kind;
  const options = [
    { key: 'auto', label: autoLabel(auto), setting: null },
    { key: 'none', label: NO_TEMPLATE, setting: false },
    ...templates.map((template) => {
      const label = templateLabel(template);
      return { key: `id:${template.id}`, label, setting: { id: template.id, label } };
    }),
  ];
  const find = (wanted: string) => options.find(({ key }) => key === wanted);

  return (
    <Field
      label="Template"
      help="Auto takes the oldest template of the page's type that pupils get."
    >
      {(control) => (
        <Select
          {...control}
          value={current}
          onChange={(event) => onChange(find(event.target.value)?.setting ?? null)}
        >
          {!find(current) && <option value={current}>{stateLabel(page, templates, auto)}</option>}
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
