// An item's details as its form holds them.
import { tidyText } from '../../../model/content/record-rules.ts';
import {
  type Asset,
  type Edit,
  indexAssets,
  mediaDetailsOf,
  setValue,
} from '../../../model/index.ts';
import { changedFields } from '../../forms/record-form/changed-fields.ts';

export function valuesOf(item: Asset) {
  const { alt, decorative, credit, licence, focus, poster, transcript } =
    mediaDetailsOf(item) ?? {};
  return {
    title: item.title,
    alt: alt ?? '',
    decorative: decorative ?? false,
    credit: credit ?? '',
    licence: licence ?? '',
    focus: focus ?? null,
    poster: poster ?? '',
    transcript: transcript ?? '',
  };
}

/** An edit for each detail that differs, so that a new file or a colleague's work is kept. A blank deletes its key. */
export function editsFor(opened: Asset, values: ReturnType<typeof valuesOf>): Edit[] {
  return Object.entries(changedFields(valuesOf(opened), values)).map(([key, value]) =>
    setValue(
      indexAssets([opened]),
      { asset: opened.id },
      key === 'title' ? [key] : ['extended_data', 'media', key],
      (typeof value === 'string' ? tidyText(value) : value) || undefined,
    ),
  );
}
