import type { Feature } from '../../state/manifest.ts';

export const mediaGroups: Feature = {};
