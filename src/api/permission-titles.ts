/** What each of the overlay's own permissions covers. */
export const PERMISSION_TITLES: Record<string, string> = {
  'content.edit': 'Content editing',
  'content.publish': 'Publishing',
  'themes.edit': 'Theme editing',
  'catalog.edit': 'Bundles, media groups and families',
  'apps.configure': 'App configuration',
  'access.manage': 'Access management',
};
