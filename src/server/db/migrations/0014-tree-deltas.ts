// Earlier versions stay as they are: whole, and with none of the other three.
export const treeDeltas = `
  alter table asset_versions
    add column is_whole boolean not null default true,
    add column tree_checksum integer,
    add column tree_delta text,
    add column lost_node_ids text[];
`;
