// `acetate-editor/model`. The runtime imports index.ts, so what needs a library is added only here.

export { exportCss } from './design-tokens/css-file.ts';
export { exportDtcg } from './design-tokens/export-dtcg.ts';
export { type ImportOptions, importTokens } from './design-tokens/import-tokens.ts';
export { listTokenSets } from './design-tokens/read-token-file.ts';
export type { TokenFile } from './design-tokens/source-token.ts';
export * from './index.ts';
export { validateSettings } from './schemas/validate-settings.ts';
export { slugify } from './slugify.ts';
