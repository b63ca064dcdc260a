import { type Asset, DELETED_STATUS } from '../content/asset.ts';
import { isObject, type JsonObject } from '../json/json.ts';

export type TemplateChoice =
  { kind: 'template' } | { kind: 'auto' } | { kind: 'none' } | { kind: 'explicit'; id: string };

/** The setting that keeps a page's choice of template for as long as the page is one itself. */
export const EARLIER_TEMPLATE_CHOICE = 'template-before';

/** Reads `settings.template`: true is a template, false is none, an object is explicit. */
export function templateChoice({ template }: JsonObject): TemplateChoice {
  if (template === true) return { kind: 'template' };
  if (template === false) return { kind: 'none' };
  if (isObject(template) && typeof template.id === 'string') {
    return { kind: 'explicit', id: template.id };
  }
  return { kind: 'auto' };
}

export interface ResolvedTemplate {
  template?: Asset;
  warning?: string;
}

/**
 * The template that draws a route, out of `candidates` in their order. Without a page, the route's
 * subtype chooses. Templates do not chain, so a template has none.
 */
export function resolveTemplate(
  page: Asset | undefined,
  routeSubtype: string | undefined,
  candidates: readonly Asset[],
): ResolvedTemplate {
  const choice = templateChoice(page?.settings ?? {});
  const usable = candidates.filter(
    (candidate) => candidate.is_a_cloneable_template && candidate.status_id !== DELETED_STATUS,
  );

  switch (choice.kind) {
    case 'template':
    case 'none':
      return {};
    case 'auto': {
      const subtype = page?.subtype.name ?? routeSubtype;
      return { template: usable.find((candidate) => candidate.subtype.name === subtype) };
    }
    case 'explicit': {
      const template = usable.find((candidate) => candidate.id === choice.id);
      return template ? { template } : { warning: `The template "${choice.id}" is missing.` };
    }
  }
}
