export type LibrarySeed = Record<never, never>;

export async function seedLibrary(_db: unknown, _seed: LibrarySeed) {}
