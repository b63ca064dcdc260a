// `acetate-editor/model`. A name added here is a promise, and goes in docs/reference/host.md.

export type {
  Catalogue,
  ComponentDefinition,
  ComponentExample,
  ComponentHistory,
  Migration,
  SlotDefinition,
  SlotRule,
  TextField,
} from './components/catalogue.ts';
export type { Schema, SchemaType } from './components/schemas/schema.ts';
export { validateSettings } from './components/schemas/validate-settings.ts';
export {
  childrenOf,
  locate,
  type NodeLocation,
  type NodeSettings,
  type NodeSketch,
  type TreeNode,
  walk,
  withFreshIds,
} from './components/tree.ts';
export { upgradePages } from './components/upgrade.ts';
export {
  type Asset,
  type AssetSketch,
  type AssetStatus,
  type Assets,
  indexAssets,
  newAsset,
} from './content/asset.ts';
export { newId } from './content/ids.ts';
export { slugify } from './content/slugify.ts';
export { apply } from './edits/apply.ts';
export { insertItem, moveItem, placeOf, removeItem, setValue } from './edits/build.ts';
export { diff } from './edits/diff.ts';
export type { ThemeEdit } from './edits/edit.ts';
export {
  assetsNeededBy,
  type CreateEdit,
  type Edit,
  type InsertEdit,
  invert,
  type List,
  type MoveEdit,
  type Place,
  type RemoveEdit,
  type SetEdit,
  type Step,
  type Target,
} from './edits/edit.ts';
export { EditRefused, type RefusalReason } from './edits/refusal.ts';
export { isObject, type Json, type JsonObject } from './json/json.ts';
export { type MergeConflict, type Merged, type MergeOptions, merge } from './json/merge/merge.ts';
export { type Path, readPath } from './json/paths.ts';
export type { Problem } from './json/problem.ts';
export type { MediaDetails, MediaFile } from './media/media.ts';
export type { Media } from './media/on-page.ts';
export {
  type ComposedPage,
  type ComposedSection,
  compose,
  type PagePlan,
} from './pages/compose.ts';
export { type ContentMessage, readContentMessage } from './pages/content-message.ts';
export type { HostAdapter, HostContext } from './pages/host-adapter.ts';
export { type ByLevel, LEVELS, type Level } from './pages/levels.ts';
export type { RouteMap, RouteRules, Routes } from './pages/route-map.ts';
export {
  isRichText,
  type MathAttrs,
  plainTextOf,
  type RichMark,
  type RichNode,
  type RichText,
} from './rich-text/rich-text.ts';
export type { ScopeEndpoint } from './scopes/scope-rules.ts';
export type { CustomScope, ReadScope, ScopeOverride, ScopeStatus } from './scopes/scopes.ts';
export {
  exportCss,
  exportDtcg,
  type ImportOptions,
  importTokens,
  listTokenSets,
  type TokenFile,
} from './themes/design-tokens/public.ts';
export { type CascadedToken, type Theme, type Token, toCssVariables } from './themes/tokens.ts';

// Release 0.1.0 published these by accident. They keep working. Each needs a tag of its own, since
// editors ignore one on the whole statement.

export {
  /** @deprecated Internal to Acetate. */
  definitionOf,
  /** @deprecated Internal to Acetate. */
  labelOf,
  /** @deprecated Internal to Acetate. */
  nameOf,
} from './components/catalogue.ts';
export {
  /** @deprecated Internal to Acetate. */
  readNodes,
} from './components/read-nodes.ts';
export {
  /** @deprecated Internal to Acetate. */
  type Choice,
  /** @deprecated Internal to Acetate. */
  choicesOf,
} from './components/schemas/schema.ts';
export {
  /** @deprecated Internal to Acetate. */
  findSlotFault,
  /** @deprecated Internal to Acetate. */
  nameOfSlot,
  /** @deprecated Internal to Acetate. */
  slotAccepts,
  /** @deprecated Internal to Acetate. */
  slotsOf,
} from './components/slots.ts';
export {
  /** @deprecated Internal to Acetate. */
  lineage,
  /** @deprecated Internal to Acetate. */
  replaceNode,
} from './components/tree.ts';
export {
  /** @deprecated Internal to Acetate. */
  findNodeFault,
  /** @deprecated Internal to Acetate. */
  findTreeFault,
  /** @deprecated Internal to Acetate. */
  MAX_TREE_DEPTH,
  /** @deprecated Internal to Acetate. */
  MAX_TREE_NODES,
} from './components/tree-structure.ts';
export {
  /** @deprecated Internal to Acetate. */
  ACTIVE_STATUS,
  /** @deprecated Internal to Acetate. */
  COMPONENT_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  DEFAULT_LANGUAGE,
  /** @deprecated Internal to Acetate. */
  DELETED_STATUS,
  /** @deprecated Internal to Acetate. */
  extendedDataFields,
  /** @deprecated Internal to Acetate. */
  HIDE_FROM_SEARCH,
  /** @deprecated Internal to Acetate. */
  isLanding,
  /** @deprecated Internal to Acetate. */
  isOutlet,
  /** @deprecated Internal to Acetate. */
  isPage,
  /** @deprecated Internal to Acetate. */
  isSection,
  /** @deprecated Internal to Acetate. */
  LANDING_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  OUTLET_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  PAGE_TYPE,
  /** @deprecated Internal to Acetate. */
  PUBLIC_LANDING_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  ROOT_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  SECTION_TYPE,
  /** @deprecated Internal to Acetate. */
  TAB_TITLE,
} from './content/asset.ts';
export {
  /** @deprecated Internal to Acetate. */
  type Arrangement,
  /** @deprecated Internal to Acetate. */
  addNodes,
  /** @deprecated Internal to Acetate. */
  type Item,
  /** @deprecated Internal to Acetate. */
  relocate,
  /** @deprecated Internal to Acetate. */
  treeOfItem,
} from './edits/arrange.ts';
export {
  /** @deprecated Internal to Acetate. */
  listHolding,
} from './edits/build.ts';
export {
  /** @deprecated Internal to Acetate. */
  assetChangedBy,
  /** @deprecated Internal to Acetate. */
  movesBetweenAssets,
} from './edits/edit.ts';
export {
  /** @deprecated Internal to Acetate. */
  readList,
} from './edits/lists.ts';
export {
  /** @deprecated Internal to Acetate. */
  overwrite,
} from './edits/overwrite.ts';
export {
  /** @deprecated Internal to Acetate. */
  unlessRefused,
} from './edits/refusal.ts';
export {
  /** @deprecated Internal to Acetate. */
  isEqual,
  /** @deprecated Internal to Acetate. */
  own,
  /** @deprecated Internal to Acetate. */
  reuse,
} from './json/json.ts';
export {
  /** @deprecated Internal to Acetate. */
  countAbsentKeys,
  /** @deprecated Internal to Acetate. */
  isPathBlocked,
  /** @deprecated Internal to Acetate. */
  writePath,
} from './json/paths.ts';
export {
  /** @deprecated Internal to Acetate. */
  assetsOnPage,
} from './pages/compose.ts';
export {
  /** @deprecated Internal to Acetate. */
  placeForGap,
  /** @deprecated Internal to Acetate. */
  placeInLevel,
} from './pages/gaps.ts';
export {
  /** @deprecated Internal to Acetate. */
  PAGE_PATH,
  /** @deprecated Internal to Acetate. */
  SCOPE_PATH,
} from './pages/host-adapter.ts';
export {
  /** @deprecated Internal to Acetate. */
  LEVEL_NAMES,
} from './pages/levels.ts';
export {
  /** @deprecated Internal to Acetate. */
  createRouteMap,
} from './pages/route-map.ts';
export {
  /** @deprecated Internal to Acetate. */
  FALLBACK_SUBTYPE,
  /** @deprecated Internal to Acetate. */
  matchRoute,
  /** @deprecated Internal to Acetate. */
  pathOf,
  /** @deprecated Internal to Acetate. */
  type RouteMatch,
  /** @deprecated Internal to Acetate. */
  routeOf,
  /** @deprecated Internal to Acetate. */
  TEMPLATE_ROUTES,
} from './pages/routes.ts';
export {
  /** @deprecated Internal to Acetate. */
  type ResolvedTemplate,
  /** @deprecated Internal to Acetate. */
  resolveTemplate,
  /** @deprecated Internal to Acetate. */
  type TemplateChoice,
  /** @deprecated Internal to Acetate. */
  templateChoice,
} from './pages/templates.ts';
export {
  /** @deprecated Import it from `acetate-editor/runtime`. */
  isSafeUrl,
  /** @deprecated Internal to Acetate. */
  splitUrl,
  /** @deprecated Internal to Acetate. */
  toQueryString,
  /** @deprecated Internal to Acetate. */
  UNSAFE_URL,
} from './pages/urls.ts';
export {
  /** @deprecated Internal to Acetate. */
  summaryOf,
} from './rich-text/rich-text.ts';
export {
  /** @deprecated Internal to Acetate. */
  bindText,
  /** @deprecated Use `resolveSettings` from `acetate-editor/runtime`. */
  bindValues,
  /** @deprecated Internal to Acetate. */
  boundPaths,
  /** @deprecated Internal to Acetate. */
  isBinding,
  /** @deprecated Internal to Acetate. */
  lookUp,
  /** @deprecated Internal to Acetate. */
  mapStrings,
  /** @deprecated Internal to Acetate. */
  ONE_BINDING,
  /** @deprecated Internal to Acetate. */
  unresolvedPaths,
} from './scopes/bindings.ts';
export {
  /** @deprecated Internal to Acetate. */
  completeBinding,
  /** @deprecated Internal to Acetate. */
  listScopePaths,
  /** @deprecated Internal to Acetate. */
  openBinding,
  /** @deprecated Internal to Acetate. */
  type ScopePath,
} from './scopes/scope-paths.ts';
export {
  /** @deprecated Internal to Acetate. */
  scopeSchema,
  /** @deprecated Internal to Acetate. */
  validateScope,
} from './scopes/scope-rules.ts';
export {
  /** @deprecated Internal to Acetate. */
  BUILT_IN_SCOPES,
  /** @deprecated Internal to Acetate. */
  cascadeScopes,
  /** @deprecated Internal to Acetate. */
  isStoredScope,
  /** @deprecated Internal to Acetate. */
  runScopes,
  /** @deprecated Internal to Acetate. */
  type StoredScope,
  /** @deprecated Internal to Acetate. */
  scopeEntries,
  /** @deprecated Internal to Acetate. */
  scopeKey,
  /** @deprecated Internal to Acetate. */
  toAssetScope,
  /** @deprecated Internal to Acetate. */
  withQuery,
} from './scopes/scopes.ts';
export {
  /** @deprecated Internal to Acetate. */
  cascadeTokens,
  /** @deprecated Internal to Acetate. */
  isSingleCssValue,
  /** @deprecated Internal to Acetate. */
  isTokenName,
  /** @deprecated Internal to Acetate. */
  replaceReferences,
} from './themes/tokens.ts';
