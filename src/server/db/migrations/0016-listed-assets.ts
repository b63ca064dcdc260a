// What asset search lists when it is given nothing. With one key for a whole app, this index is small,
// and counting reads nothing else.
export const listedAssets = `
  create index assets_listed on assets (product_id)
  where subtype_id not in (201, 202) and status_id <> 5 and template_kind <> 'template' and not (
    id like 'media-%' and extended_data -> 'media' -> 'file' is not null
    and cardinality(media_group_ids) = 0
  );
`;
