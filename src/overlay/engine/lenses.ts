import {
  type Assets,
  type ComposedPage,
  compose,
  type PagePlan,
  reuse,
} from '../../model/index.ts';

/** Changes what is shown, and is never saved. */
export type Lens = (page: ComposedPage) => ComposedPage;

/** The page through its lenses. Whatever is the same as on the `last` one keeps its identity. */
export function composeThrough(
  plan: PagePlan,
  assets: Assets,
  lenses: readonly Lens[],
  last: ComposedPage | undefined,
): ComposedPage {
  const { sections, ...rest } = lenses.reduce((below, lens) => lens(below), compose(plan, assets));
  // Trees keep their identity by themselves. Tokens and scopes are made anew by each `compose`.
  return { ...reuse(last, rest), sections };
}
