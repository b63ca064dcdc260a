export { bindValues as resolveSettings, isSafeUrl, toCssVariables } from '../model/index.ts';
export { type CreateMathElement, drawMath } from '../model/rich-text/maths/draw-math.ts';
export { findMedia, type MediaSource, pictureAttributes, videoAttributes } from './media.ts';
export {
  createPageStore,
  type FullPageStore,
  type PageSnapshot,
  type PageState,
  type PageStore,
  type PageStoreOptions,
} from './page-store.ts';
export type { PreviewLink } from './preview-link.ts';
export { resolveText, themeVariables } from './resolve-node.ts';
