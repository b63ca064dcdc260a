/** Who may call: anyone, any member of staff, or staff with any of the listed permissions. */
export type Access = 'public' | 'staff' | readonly string[];

/** The rule behind every lock: a list is any-of, and an empty list allows everyone. */
export function isPermitted(access: Access, permissions: object | undefined): boolean {
  if (typeof access === 'string' || access.length === 0) return true;
  return permissions !== undefined && access.some((name) => Object.hasOwn(permissions, name));
}
