export const media = `
  create table media_files (
    key text primary key,
    hash text not null unique,
    source_hash text not null,
    type text not null,
    bytes bigint not null,
    width integer,
    height integer,
    resizable boolean not null,
    is_animated boolean not null,
    upload_date timestamptz not null default now()
  );
  create index on media_files (source_hash);

  create table media_uses (
    asset_id text not null references assets,
    media_id text not null,
    primary key (asset_id, media_id)
  );
  create index on media_uses (media_id);

  create table draft_media_uses (draft_id text not null references drafts, like media_uses);
  alter table draft_media_uses add primary key (draft_id, asset_id, media_id);
  create index on draft_media_uses (media_id);
`;
