// `acetate-editor/model`. The runtime imports index.ts, so what needs a library is added only here.

export { validateSettings } from './components/schemas/validate-settings.ts';
export { slugify } from './content/slugify.ts';
export * from './index.ts';
export { exportCss } from './themes/design-tokens/css-file.ts';
export { exportDtcg } from './themes/design-tokens/export-dtcg.ts';
export { type ImportOptions, importTokens } from './themes/design-tokens/import-tokens.ts';
export { listTokenSets } from './themes/design-tokens/read-token-file.ts';
export type { TokenFile } from './themes/design-tokens/source-token.ts';
