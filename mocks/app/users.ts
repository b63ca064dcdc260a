/** The demo's staff. With none of them signed in, the visitor is a pupil. */
export const DEMO_USERS = {
  admin: { name: 'Demo Admin', can: 'everything' },
  editor: { name: 'Demo Editor', can: 'edit and publish' },
  designer: { name: 'Demo Designer', can: 'edit content and themes' },
  qa: { name: 'Demo QA', can: 'look and preview' },
  newcomer: { name: 'Demo Newcomer', can: 'no permissions yet' },
};

export type DemoUser = keyof typeof DEMO_USERS;

/** The user with this name, whatever its case or the spaces around it. */
export function findDemoUser(name: unknown): DemoUser | undefined {
  const key = typeof name === 'string' ? name.trim().toLowerCase() : '';
  return Object.hasOwn(DEMO_USERS, key) ? (key as DemoUser) : undefined;
}
