// Users belong to the host's sign-in, so their ids are no foreign keys, and names are kept beside them.
export const access = `
  create table user_groups (
    id text primary key,
    name text not null,
    description text not null,
    is_system_defined boolean not null,
    team_name text
  );

  create table user_group_members (
    user_id text not null,
    group_id text not null references user_groups,
    primary key (user_id, group_id)
  );

  create table access_requests (
    id text primary key,
    position serial,
    user_id text not null,
    user_name text not null,
    tool_id text not null,
    tool_title text not null,
    permissions text[] not null,
    message text not null,
    status text not null check (status in ('pending', 'approved', 'denied', 'revoked')),
    request_date timestamptz not null default now(),
    decider_name text,
    decision_date timestamptz,
    decision_note text,
    permission text,
    unique (user_id, tool_id)
  );
  create index on access_requests (position) where status = 'pending';

  create table access_events (
    id serial primary key,
    action text not null check (action in ('requested', 'approved', 'denied', 'revoked')),
    actor_id text not null,
    actor_name text not null,
    user_id text not null,
    user_name text not null,
    tool_title text,
    permission text,
    note text not null,
    create_date timestamptz not null default now()
  );
`;
