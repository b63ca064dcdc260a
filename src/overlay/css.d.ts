/** Importing a style sheet applies it: see `adoptStyles` in src/build/plugins.ts. */
declare module '*.css';
