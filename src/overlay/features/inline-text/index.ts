import type { Feature } from '../../state/manifest.ts';
import { InlineTextLayer } from './InlineTextLayer.tsx';
import { TypingCatcherLayer } from './TypingCatcherLayer.tsx';

export const inlineText: Feature = {
  canvasLayers: [InlineTextLayer, TypingCatcherLayer],
};
