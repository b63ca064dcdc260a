// Documents are `json`, not `jsonb`, which would reorder their keys.
export const content = `
  create table apps (
    id text primary key,
    position serial,
    sur_id text not null unique,
    code text not null,
    display_name text not null,
    status_id integer not null,
    config json not null
  );

  create table media_groups (
    id text primary key,
    product_id text not null references apps,
    name text not null,
    friendly_name text not null,
    code text not null,
    sales_type_id integer not null,
    is_active boolean not null
  );
  create index on media_groups (product_id);

  create table themes (
    id text primary key,
    product_id text not null references apps,
    version integer not null default 1,
    name text not null,
    type_id integer not null,
    json_data json not null
  );

  create table asset_types (
    id integer primary key,
    name text not null unique,
    friendly_name text not null
  );
  insert into asset_types values
    (1, 'page', 'Page'), (2, 'section', 'Section'), (3, 'article', 'Article'),
    (4, 'video', 'Video'), (5, 'image', 'Image'), (6, 'activity', 'Activity');

  create table asset_subtypes (
    id integer primary key,
    type_id integer not null references asset_types,
    name text not null,
    unique (type_id, name)
  );
  insert into asset_subtypes values
    (101, 1, 'Root'), (102, 1, 'Public Landing'), (103, 1, 'Landing'), (104, 1, 'Search'),
    (105, 1, 'Asset'), (106, 1, 'Unit'), (107, 1, 'Lesson'), (108, 1, 'Mini-Lesson'),
    (109, 1, 'Channels'), (110, 1, 'Concept'), (111, 1, 'Topic'), (112, 1, 'Subject'),
    (113, 1, 'Grade'), (114, 1, 'Pricing'), (115, 1, 'Webpage'),
    (201, 2, 'Component'), (202, 2, 'Outlet'),
    (301, 3, 'Reading Passage'), (302, 3, 'Glossary Entry'),
    (401, 4, 'Full Video'), (402, 4, 'Video Segment'),
    (501, 5, 'Photograph'), (502, 5, 'Diagram'),
    (601, 6, 'Worksheet'), (602, 6, 'Experiment');

  create table asset_statuses (
    id integer primary key,
    name text not null,
    level integer not null
  );
  insert into asset_statuses values
    (1, 'Active', 1), (2, 'In-Progress', 1), (3, 'Ready for Primary Review', 1),
    (4, 'Ready for Secondary Review', 1), (5, 'Deleted', 1), (6, 'Future In-Progress', 1),
    (7, 'Upload Sanitizing', 2), (8, 'Upload Error', 2);

  create table assets (
    id text primary key,
    position serial,
    product_id text not null references apps,
    version integer not null,
    subtype_id integer not null references asset_subtypes,
    status_id integer not null references asset_statuses,
    title text not null,
    description text not null,
    language text not null,
    media_group_ids text[] not null,
    section_ids text[] not null,
    theme_id text references themes,
    tree json,
    extended_data json not null,
    public_info json not null,
    template_kind text not null,
    template_id text,
    available_from timestamptz,
    available_until timestamptz,
    create_date timestamptz not null default now(),
    update_date timestamptz not null default now()
  );
  create index on assets (product_id, subtype_id, template_kind, position);
  create index on assets (template_id) where template_id is not null;
  create index on assets using gin (section_ids);

  create table asset_links (
    parent_id text not null references assets,
    child_id text not null references assets,
    kind text not null check (kind in ('child', 'related')),
    position integer not null,
    primary key (parent_id, kind, child_id)
  );
  create index on asset_links (child_id, kind);

  create table asset_slugs (
    id text primary key,
    position serial,
    asset_id text not null references assets,
    product_id text not null references apps,
    slug text not null,
    unique (product_id, slug)
  );
  create index on asset_slugs (asset_id);

  create table asset_versions (
    asset_id text not null references assets,
    version integer not null,
    affected_fields text[] not null,
    snapshot json not null,
    user_id text not null,
    user_name text not null,
    create_date timestamptz not null default now(),
    primary key (asset_id, version)
  );

  create table applied_steps (
    id text primary key,
    user_id text not null,
    create_date timestamptz not null default now()
  );

  create table user_permissions (
    user_id text not null,
    permission text not null,
    create_date timestamptz not null default now(),
    primary key (user_id, permission)
  );
`;
