export const accessSeed = {};
