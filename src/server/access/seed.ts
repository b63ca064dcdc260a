export type AccessSeed = Record<never, never>;

export async function seedAccess(_db: unknown, _seed: AccessSeed) {}
