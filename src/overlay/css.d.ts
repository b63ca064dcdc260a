/** Importing a style sheet applies it: see `adoptStyles` in .ci/build-plugins.mjs. */
declare module '*.css';
