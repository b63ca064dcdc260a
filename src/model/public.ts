// `acetate-editor/model`. The runtime imports index.ts, so what needs a library is added only here.
export * from './index.ts';
export { validateSettings } from './schemas/validate-settings.ts';
export { slugify } from './slugify.ts';
