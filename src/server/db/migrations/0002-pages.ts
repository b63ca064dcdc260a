export const pages = `
  create table languages (
    code text primary key,
    name text not null
  );
  insert into languages values
    ('en-US', 'English (United States)'), ('en-GB', 'English (United Kingdom)'),
    ('en-CA', 'English (Canada)'), ('es-US', 'Spanish (United States)'),
    ('es-ES', 'Spanish (Spain)'), ('fr-CA', 'French (Canada)'), ('fr-FR', 'French (France)'),
    ('de-DE', 'German'), ('pt-BR', 'Portuguese (Brazil)'), ('ar', 'Arabic'),
    ('zh-CN', 'Chinese (Simplified)'), ('ja-JP', 'Japanese');

  create table former_slugs (
    product_id text not null references apps,
    slug text not null,
    slug_id text not null references asset_slugs on delete cascade,
    primary key (product_id, slug)
  );
  create index on former_slugs (slug_id);

  -- An app has one Root (101) and one Public Landing (102) page that is not Deleted (5).
  create unique index one_per_app on assets (product_id, subtype_id)
    where subtype_id in (101, 102) and status_id <> 5;
`;
