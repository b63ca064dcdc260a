import { reasonsHidden } from '../../../model/content/availability.ts';
import {
  ACTIVE_STATUS,
  COMPONENT_SUBTYPE,
  isObject,
  type Json,
  newAsset,
  readPath,
  SECTION_TYPE,
  textOf,
  traitsOf,
  writePath,
} from '../../../model/index.ts';
import { NOTE_PATH } from '../../state/editing/carrying.ts';

/** A section's Download JSON is pasted as a copy of that section is, and so stays as hidden as it was. */
export function treeIfSection(value: Json, appGroups: readonly string[] | null): Json {
  if (!isObject(value) || !isObject(value.tree) || readPath(value, ['settings', 'component']))
    return value;

  const { id, title, status_id = ACTIVE_STATUS, public_info, media_group_ids, tree } = value;
  const section = newAsset({
    id: textOf(id),
    product_id: '',
    title: textOf(title) || 'Section',
    type: SECTION_TYPE,
    subtype: COMPONENT_SUBTYPE,
    status_id: Number(status_id),
    public_info: isObject(public_info) ? public_info : {},
    media_group_ids: Array.isArray(media_group_ids) ? media_group_ids.map(textOf) : [],
  });
  const isHidden = reasonsHidden(section, new Date(), { appGroups }).length > 0;
  return writePath(tree, NOTE_PATH, {
    section: section.id,
    owner: '',
    hidden: isHidden ? { section: section.title } : {},
    traits: traitsOf(section),
  });
}
