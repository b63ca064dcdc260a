export * from './components/catalogue.ts';
export * from './components/read-nodes.ts';
export * from './components/schemas/schema.ts';
export * from './components/slots.ts';
export * from './components/tree.ts';
export * from './components/tree-structure.ts';
export * from './content/asset.ts';
export * from './content/fields.ts';
export * from './content/ids.ts';
export * from './edits/apply.ts';
export * from './edits/arrange.ts';
export * from './edits/build.ts';
export * from './edits/edit.ts';
export { followNode, lastingId } from './edits/lasting-ids.ts';
export { readList } from './edits/lists.ts';
export * from './edits/overwrite.ts';
export * from './edits/records.ts';
export * from './edits/refusal.ts';
export * from './json/json.ts';
export { addedTo, mergeIds } from './json/lists.ts';
export * from './json/paths.ts';
export * from './json/problem.ts';
export {
  type FocalPoint,
  isMediaId,
  type MediaDetails,
  type MediaFile,
  type MediaKind,
  mediaDetailsOf,
  mediaKindOf,
  readUse,
} from './media/media.ts';
export { collectMedia, type Media, type MediaById, mediaIdsOn } from './media/on-page.ts';
export * from './pages/compose.ts';
export * from './pages/gaps.ts';
export * from './pages/host-adapter.ts';
export * from './pages/levels.ts';
export * from './pages/route-map.ts';
export * from './pages/routes.ts';
export * from './pages/templates.ts';
export * from './pages/urls.ts';
export { type Direction, directionOfBlock, directionOfText } from './rich-text/direction.ts';
export * from './rich-text/rich-text.ts';
export * from './scopes/bindings.ts';
export * from './scopes/scope-paths.ts';
export type { ScopeEndpoint } from './scopes/scope-rules.ts';
export * from './scopes/scopes.ts';
export * from './themes/tokens.ts';
