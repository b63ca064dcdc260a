export const themes = `
  create table theme_types (
    id integer primary key,
    name text not null
  );
  insert into theme_types values (1, 'Brand'), (2, 'Subject'), (3, 'Seasonal'), (4, 'Accessibility');
  alter table themes add foreign key (type_id) references theme_types;
  create index on themes (product_id, lower(name));
  create index on assets (theme_id) where theme_id is not null;

  create table theme_versions (
    theme_id text not null references themes,
    version integer not null,
    json_data json not null,
    user_id text not null,
    user_name text not null,
    create_date timestamptz not null default now(),
    primary key (theme_id, version)
  );
`;
