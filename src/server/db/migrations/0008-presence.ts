/** Unlogged, since a row is worth nothing a minute later. */
export const presence = `
create unlogged table presence (
  user_id text not null,
  tab text not null,
  user_name text not null,
  page text not null,
  seen_date timestamptz not null default now(),
  primary key (user_id, tab)
);
create index on presence (page);
`;
