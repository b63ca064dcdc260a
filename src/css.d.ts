/** Importing a style sheet applies it: see `adoptStyles` in build.mjs. */
declare module '*.css';
