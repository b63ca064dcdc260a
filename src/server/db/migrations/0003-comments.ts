// A pin's section is no foreign key: it may still be on its way, and a pin outlives its node.
export const comments = `
  create table comments (
    id text primary key,
    position serial,
    asset_id text not null references assets,
    note text not null,
    is_completed boolean not null default false,
    pin_section text,
    pin_node text,
    pin_label text,
    user_id text not null,
    user_name text not null,
    create_date timestamptz not null default now()
  );
  create index on comments (asset_id, is_completed, position desc);
  create index on comments (pin_section) where pin_section is not null;
`;
