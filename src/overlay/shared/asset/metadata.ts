import type { Asset } from '../../../model/index.ts';

/** An asset's metadata as a form holds it. */
export type MetadataValues = Record<'subtype_id' | 'language' | 'title' | 'description', string>;

export function metadataValuesOf({ subtype, language, title, description }: Asset): MetadataValues {
  return { subtype_id: String(subtype.id), language, title, description };
}

/** A form's metadata as it is sent. */
export function toMetadata({ subtype_id, language, title, description }: MetadataValues) {
  return {
    subtype_id: Number(subtype_id),
    language,
    title: title.trim(),
    description: description.trim(),
  };
}
