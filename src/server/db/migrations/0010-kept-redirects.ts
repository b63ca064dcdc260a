// A deleted slug's redirects lead nowhere, but stay, so that undoing the deletion brings them back.
export const keptRedirects = `
alter table former_slugs drop constraint former_slugs_slug_id_fkey;
`;
