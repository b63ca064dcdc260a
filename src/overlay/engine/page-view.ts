import {
  type ComposedPage,
  collectMedia,
  compose,
  mediaIdsOn,
  type PagePlan,
  type Records,
  reuse,
} from '../../model/index.ts';

/** Changes what is shown, and is never saved. */
export type Lens = (page: ComposedPage) => ComposedPage;

/** Composes the route's page from the records, through the lenses that are on. */
export class PageView {
  /** With the themes that its levels have now, saved or not. */
  plan: PagePlan | undefined;
  page: ComposedPage | undefined;

  #route: PagePlan | undefined;
  #lenses: Lens[] = [];
  #composedFrom: readonly unknown[] = [];

  open(plan: PagePlan | undefined) {
    this.#route = plan;
  }

  /** Puts a lens above those before it. Returns its removal. */
  addLens(lens: Lens): () => void {
    this.#lenses = [...this.#lenses, lens];
    return () => {
      this.#lenses = this.#lenses.filter((other) => other !== lens);
    };
  }

  /** Whatever has not changed keeps its identity, so that the host draws none of it again. */
  update({ assets, themes }: Records) {
    const route = this.#route;
    const inputs = [route, assets, themes, this.#lenses];
    if (inputs.every((input, index) => input === this.#composedFrom[index])) return;
    this.#composedFrom = inputs;
    if (!route) {
      this.plan = this.page = undefined;
      return;
    }

    const attached = Object.values(route.levels).flatMap(
      (id) => themes.get(assets.get(id)?.asset_theme?.id ?? '') ?? [],
    );
    this.plan = reuse(this.plan, { ...route, themes: attached });
    const { sections, ...rest } = this.#lenses.reduce(
      (below, lens) => lens(below),
      compose(this.plan, assets),
    );
    // A lens may show pictures that the page itself does not.
    const media =
      this.#lenses.length > 0 && collectMedia(mediaIdsOn({ ...rest, sections }), assets);
    if (media) rest.media = { ...media, ...rest.media };
    // Trees keep their identity by themselves. Tokens and scopes are made anew by each `compose`.
    const { sections: _, ...last } = this.page ?? {};
    this.page = { ...reuse(last, rest), sections };
  }
}
