// What the launcher links to. The demo has none of these tools, so each gets a page that says so.

/** By the id of the launcher's entry: what a real host would have there. */
export const EXTERNAL_TOOLS = {
  toggles: 'feature toggles',
  experiments: 'experiments',
  'bulk-assets': 'bulk asset creation',
  'asset-creation': 'asset creation',
  'page-builder': 'the page builder',
  lessons: 'lessons',
  quizzes: 'quizzes',
  'taxonomy-import': 'taxonomy bulk import',
  contracts: 'contracts',
  'banner-promos': 'banner promos',
  series: 'series',
  campaigns: 'campaigns',
  accounts: 'adding accounts',
  'theme-designer': 'the theme designer',
  'short-links': 'short links',
  partners: 'partners',
};

const HOST_TOOLS = { app: 'an app', video: 'a video', 'purchase-order': 'a purchase order' };

const externalUrl = (id: string) => `/admin/tools/${id}`;

export const launcherUrls = Object.fromEntries(
  Object.keys(EXTERNAL_TOOLS).map((id) => [id, externalUrl(id)]),
);

export interface AdminPage {
  title: string;
  text: string;
}

/** The page that stands in for the tool at this URL, if it is one of the launcher's. */
export function findAdminPage(url: string): AdminPage | undefined {
  const [path, query] = url.split('?');
  const isPrototype = new URLSearchParams(query).has('prototype');
  for (const [id, thing] of Object.entries(HOST_TOOLS)) {
    if (path !== `/admin/create/${id}`) continue;
    return {
      title: `Create ${isPrototype ? 'a prototype app' : thing}`,
      text: 'The host app provides this tool. Acetate only links to it, and this demo has none.',
    };
  }
  for (const [id, subject] of Object.entries(EXTERNAL_TOOLS)) {
    if (path !== externalUrl(id)) continue;
    return {
      title: `A tool for ${subject}`,
      text: "In a real app this link opens the organisation's own content tool or admin site. The host sets its address with the loader's launcher option.",
    };
  }
  return undefined;
}
