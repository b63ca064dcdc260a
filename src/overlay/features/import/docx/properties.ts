// A paragraph's or a run's properties are its own, or else its style's, or those of the style behind that.
import { childOf, type Tag, tagsIn } from '../../../shared/paste/markup.ts';

export const valueIn = (tag: Tag | undefined) => tag?.attributes['w:val'];

export const settingOf = (parent: Tag | undefined, name: string) => valueIn(childOf(parent, name));

export const isOn = (tag: Tag | undefined) =>
  tag !== undefined && !['0', 'false', 'off'].includes(valueIn(tag) ?? '');

/** The first of these sets of properties that has one of this name. */
export const firstOf = (sets: (Tag | undefined)[], name: string) =>
  sets.map((set) => childOf(set, name)).find(Boolean);

/** Gives a function from a style's id to that style and those that it is based on. */
export function readStyleChains(styles: Tag | undefined) {
  const byId = new Map(tagsIn(styles).map((style) => [style.attributes['w:styleId'], style]));
  return (id: string | undefined): Tag[] => {
    const chain: Tag[] = [];
    for (let style = id && byId.get(id); style && !chain.includes(style); ) {
      chain.push(style);
      const base = settingOf(style, 'w:basedOn');
      style = base && byId.get(base);
    }
    return chain;
  };
}

export type StyleChains = ReturnType<typeof readStyleChains>;
