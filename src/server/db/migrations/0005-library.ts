// The search indexes keep no pending list, which every search would have to read through. No index has
// is_preset as a column: nearly every row matches it, and the planner would scan that for a search.
export const library = `
  create table subtrees (
    id text primary key,
    position serial unique,
    title text not null,
    description text not null,
    tags text[] not null,
    is_preset boolean not null,
    product_id text references apps,
    root_component text not null,
    treehash text not null,
    tree json not null,
    title_words tsvector not null,
    all_words tsvector not null,
    downloads integer not null default 0,
    created_by text not null,
    created_id text not null,
    create_date timestamptz not null default now(),
    updated_id text not null,
    updated_date timestamptz not null default now()
  );
  create unique index on subtrees ((treehash || is_preset::text));
  create index on subtrees using gin (title_words) with (fastupdate = off);
  create index on subtrees using gin (all_words) with (fastupdate = off);
  create index on subtrees using gin (tags) with (fastupdate = off);
  create index on subtrees (root_component, position);
  create index on subtrees (product_id, position);

  create table subtree_words (
    word text primary key,
    typo_keys text[] not null
  );
  create index on subtree_words using gin (typo_keys) with (fastupdate = off);
`;
