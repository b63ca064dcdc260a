export const librarySeed = {};
