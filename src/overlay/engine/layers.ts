import {
  type Assets,
  type ComposedPage,
  compose,
  type PagePlan,
  reuse,
} from '../../model/index.ts';

/** Changes what is shown, and is never saved. */
export type Layer = (page: ComposedPage) => ComposedPage;

/** The page through its layers. Whatever is the same as on the `last` one keeps its identity. */
export function composeLayered(
  plan: PagePlan,
  assets: Assets,
  layers: readonly Layer[],
  last: ComposedPage | undefined,
): ComposedPage {
  const { sections, ...rest } = layers.reduce(
    (below, layer) => layer(below),
    compose(plan, assets),
  );
  // Trees keep their identity by themselves. Tokens and scopes are made anew by each `compose`.
  return { ...reuse(last, rest), sections };
}
