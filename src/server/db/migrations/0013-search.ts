// pg_trgm would take a privilege, and an extension that a caller's own PGlite may lack. The function's
// cost keeps the planner from ever working it out row by row.
export const search = `
  create or replace function trigrams(words text) returns text[]
  language sql immutable strict parallel safe cost 100000 as $$
    select array(
      select distinct substr(word, place, 3)
      from string_to_table(lower(words), ' ') as word, generate_series(1, length(word) - 2) as place
    )
  $$;
  create index assets_trigrams on assets
    using gin (trigrams(title || ' ' || description) collate "C") with (fastupdate = off);
  create index draft_assets_trigrams on draft_assets
    using gin (trigrams(title || ' ' || description) collate "C") with (fastupdate = off);

  -- Sections (201, 202) and what is Deleted (5) are left out of these.
  create index assets_by_title on assets (product_id, lower(left(title, 200)), id)
    include (subtype_id, template_kind) where subtype_id not in (201, 202) and status_id <> 5;
  create index on assets (product_id) where status_id = 5;
  create index on assets (product_id) where template_kind = 'template';
  create index on asset_slugs (slug);
  create index on former_slugs (slug);

  -- Every asset without a parent is here, and some that have one: a link that goes adds its child
  -- without a look at other links, which another transaction may be taking away too.
  create table loose_assets (id text primary key);
  insert into loose_assets select id from assets
  where subtype_id not in (201, 202) and not exists (
    select from asset_links link join assets parent on parent.id = link.parent_id
    where link.child_id = assets.id and link.kind = 'child' and parent.status_id <> 5
  );

  create or replace function track_loose_asset() returns trigger language plpgsql as $$
  begin
    if tg_op = 'INSERT' then
      insert into loose_assets values (new.id) on conflict do nothing;
    elsif new.status_id = 5 then
      insert into loose_assets select child_id from asset_links
      where parent_id = new.id and kind = 'child' on conflict do nothing;
    end if;
    return null;
  end $$;
  create trigger track_loose_asset after insert or update of status_id on assets
    for each row when (new.subtype_id not in (201, 202)) execute function track_loose_asset();

  create or replace function track_loose_child() returns trigger language plpgsql as $$
  begin
    if old.kind = 'child' then
      insert into loose_assets values (old.child_id) on conflict do nothing;
    end if;
    if new.kind = 'child' and (select status_id <> 5 from assets where id = new.parent_id) then
      delete from loose_assets where id = new.child_id;
    end if;
    return null;
  end $$;
  create trigger track_loose_child after insert or update or delete on asset_links
    for each row execute function track_loose_child();
`;
