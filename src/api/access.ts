/** Who may call: anyone, any member of staff, or staff with any of the listed permissions. */
export type Access = 'public' | 'staff' | readonly string[];

/**
 * The rule behind every lock: a list is any-of, and an empty list allows everyone. It asks about
 * one `app`, about all apps at once with null, and without it about any app.
 */
export function isPermitted(
  access: Access,
  permissions: object | undefined,
  app?: string | null,
): boolean {
  const apps = appsPermitted(access, permissions);
  if (!apps) return true;
  return app === undefined ? apps.length > 0 : app !== null && apps.includes(app);
}

/**
 * The apps in which a permission map gives `access`, or undefined for all of them. A key grants
 * everywhere, unless its value lists `only_in_apps`.
 */
export function appsPermitted(access: Access, permissions: object = {}): string[] | undefined {
  if (typeof access === 'string' || access.length === 0) return undefined;
  const apps = new Set<string>();
  for (const [name, details] of Object.entries(permissions)) {
    if (!access.includes(name)) continue;
    const limit: unknown = details?.only_in_apps;
    if (!Array.isArray(limit)) return undefined;
    for (const app of limit) apps.add(String(app));
  }
  return [...apps];
}
