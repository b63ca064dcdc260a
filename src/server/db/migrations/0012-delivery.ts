/** The tables that pupils' replies are made from. */
const DELIVERED = [
  'apps',
  'media_groups',
  'themes',
  'assets',
  'asset_links',
  'asset_slugs',
  'former_slugs',
];

// A deferred trigger takes the row's lock only within `commit`, where no instance can hang on to it.
// An import drops the tables and builds them anew, so the functions may be there already.
export const delivery = `
  create table generation (id text not null);
  insert into generation values (gen_random_uuid());

  create or replace function raise_generation() returns trigger language plpgsql as $$
  declare this_commit text := pg_current_xact_id() || ' ' || extract(epoch from now());
  begin
    update generation set id = this_commit where id <> this_commit;
    return null;
  end $$;

  ${DELIVERED.map(
    (table) => `
      create constraint trigger raise_generation after insert or update or delete on ${table}
      deferrable initially deferred for each row execute function raise_generation();
    `,
  ).join('')}

  create index on assets (available_from) where available_from is not null;
  create index on assets (available_until) where available_until is not null;

  -- It changes with each commit of live content, and as each availability date passes.
  create or replace function current_generation() returns text language plpgsql stable as $$
  begin
    return concat_ws(
      '/',
      (select id from generation),
      (select extract(epoch from min(available_from)) from assets where available_from > now()),
      (select extract(epoch from min(available_until)) from assets where available_until > now())
    );
  end $$;

  create index on assets (product_id, subtype_id, position);
`;
