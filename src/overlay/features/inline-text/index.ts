import type { Feature } from '../../state/manifest.ts';
import { InlineTextLayer } from './InlineTextLayer.tsx';

export const inlineText: Feature = {
  canvasLayers: [InlineTextLayer],
};
