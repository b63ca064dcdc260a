import type { Feature } from '../../state/manifest.ts';

export const apps: Feature = {};
