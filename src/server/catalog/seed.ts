export type CatalogSeed = Record<never, never>;

export async function seedCatalog(_db: unknown, _seed: CatalogSeed) {}
