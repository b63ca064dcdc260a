import type { Tool } from '../../api/operations/access.ts';
import { PERMISSION_TITLES } from '../../api/permission-titles.ts';
import { own } from '../../model/index.ts';

/** `tools.short-links` is the "Short links tool". */
const titleOfTool = (name: string) =>
  name.replace(
    /^tools\.(.)(.*)/,
    (_, first: string, rest: string) => `${first.toUpperCase()}${rest.replaceAll('-', ' ')} tool`,
  );

export const titleOfPermission = (name: string) =>
  own(PERMISSION_TITLES, name) ?? titleOfTool(name);

/** A sentence of the server's, which names permissions as programs do, as a teacher reads it. */
export const withPermissionTitles = (sentence: string) =>
  sentence.replace(/\w+\.[\w-]+/g, titleOfPermission);

/** What is asked for at a lock that belongs to no tool of the launcher. */
export function toolFor(permissions: string[]): Tool {
  const titles = permissions.map(titleOfPermission);
  return { id: permissions.join(' '), title: titles.join(' or '), permissions };
}
