import { type Asset, readPath, templateChoice, textOf } from '../../../model/index.ts';

const SHOWN_OF_ID = 6;

export const NO_TEMPLATE = 'No Template';

/** How a template is offered. Several may have one title. */
export function templateLabel({ title, id }: Asset): string {
  return `${title} (${id.slice(0, SHOWN_OF_ID)})`;
}

/** What a page gets, or would get, by choosing nothing. */
export function autoLabel(template: Asset | undefined): string {
  return template ? `Auto - ${template.title}` : 'Auto-Select (no template)';
}

/** How a page stands with templates. `auto` is the one that it gets by choosing nothing. */
export function stateLabel(
  page: Asset,
  templates: readonly Asset[],
  auto: Asset | undefined,
): string {
  const choice = templateChoice(page.settings);
  switch (choice.kind) {
    case 'template':
      return 'Marked as Template';
    case 'auto':
      return autoLabel(auto);
    case 'none':
      // Spelled so in the product's specification.
      return 'Ingoring Templates';
    case 'explicit': {
      const template = templates.find(({ id }) => id === choice.id);
      const stored = readPath(page.settings, ['template', 'label']);
      return template ? templateLabel(template) : textOf(stored ?? choice.id);
    }
  }
}
