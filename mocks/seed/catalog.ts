export const catalogSeed = {};
