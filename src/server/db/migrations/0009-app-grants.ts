// A row that names no app is about every app, as all rows were before.
export const appGrants = `
  alter table user_permissions
    add column product_id text references apps,
    drop constraint user_permissions_pkey,
    add unique nulls not distinct (user_id, permission, product_id);

  alter table access_requests
    add column product_id text references apps,
    drop constraint access_requests_user_id_tool_id_key,
    add unique nulls not distinct (user_id, tool_id, product_id);

  alter table access_events add column product_id text references apps;
`;
