import type { Feature } from '../../state/manifest.ts';

export const inlineText: Feature = {
  canvasLayers: [() => import('./InlineTextLayer.tsx')],
};
