// Courses live in another system, so a bundle's parts are no foreign keys.
export const catalog = `
  create table product_skus (
    id text primary key,
    product_id text not null references apps,
    name text not null,
    description text not null,
    comment text not null,
    status_id integer not null,
    country_codes text[] not null,
    region_ids text[] not null,
    part_guids text[] not null
  );
  create index on product_skus (product_id);

  create table app_families (
    id text primary key,
    name text not null
  );
`;
