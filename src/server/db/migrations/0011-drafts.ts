// The tables whose names start with `draft_` and end in a live table's have its columns and indexes.
// Nothing in them is a foreign key to a record, which may exist only in the draft.
export const drafts = `
  create table drafts (
    id text primary key,
    product_id text not null references apps,
    title text not null,
    revision integer not null default 0,
    review text not null default 'none' check (review in ('none', 'requested', 'approved')),
    outcome text check (outcome in ('published', 'discarded')),
    publish_at timestamptz,
    time_zone text,
    scheduler json,
    rollback_of text references drafts deferrable initially deferred,
    update_date timestamptz not null default now()
  );
  create index on drafts (product_id, outcome, update_date);
  create index on drafts (publish_at) where publish_at is not null;

  create table draft_people (
    draft_id text not null references drafts,
    position serial,
    role text not null check (role in ('creator', 'author', 'reviewer')),
    user_id text not null,
    user_name text not null,
    primary key (draft_id, role, user_id)
  );

  create table draft_events (
    id serial primary key,
    draft_id text not null references drafts,
    action text not null,
    user_id text not null,
    user_name text not null,
    note text not null,
    create_date timestamptz not null default now()
  );
  create index on draft_events (draft_id, id);

  create table draft_records (
    draft_id text not null references drafts,
    kind text not null check (kind in ('asset', 'theme')),
    id text not null,
    position serial,
    live_stamp text,
    is_changed boolean not null,
    is_overtaken boolean not null,
    page_id text,
    base json not null,
    head json not null,
    clash json,
    primary key (draft_id, kind, id)
  );
  create index on draft_records (id);

  create table draft_assets (draft_id text not null references drafts, like assets);
  alter table draft_assets
    alter create_date set default now(), alter update_date set default now(),
    add primary key (draft_id, id);
  create index on draft_assets (draft_id, subtype_id, template_kind, position);
  create index on draft_assets (template_id) where template_id is not null;
  create index on draft_assets (theme_id) where theme_id is not null;
  create index on draft_assets using gin (section_ids) with (fastupdate = off);

  create table draft_asset_links (draft_id text not null references drafts, like asset_links);
  alter table draft_asset_links add primary key (draft_id, parent_id, kind, child_id);
  create index on draft_asset_links (child_id, kind);

  create table draft_asset_slugs (draft_id text not null references drafts, like asset_slugs);
  alter table draft_asset_slugs add primary key (draft_id, id);
  create index on draft_asset_slugs (asset_id);
  create index on draft_asset_slugs (slug);

  create table draft_themes (draft_id text not null references drafts, like themes);
  alter table draft_themes add primary key (draft_id, id);

  create table preview_links (
    id text primary key,
    draft_id text not null references drafts,
    token_hash text not null unique,
    expires_at timestamptz not null,
    user_id text not null,
    user_name text not null,
    create_date timestamptz not null default now()
  );
  create index on preview_links (draft_id);

  create table staff (
    id text primary key,
    full_name text not null
  );
  insert into staff
  select distinct on (user_id) user_id, user_name from (
    select user_id, user_name, max(create_date) as date from asset_versions group by 1, 2
    union all select user_id, user_name, create_date from comments
    union all select actor_id, actor_name, create_date from access_events
  ) as seen
  where user_id in (select user_id from user_permissions)
  order by user_id, date desc;

  alter table comments drop constraint comments_asset_id_fkey;
  alter table presence add column draft_id text;
`;
