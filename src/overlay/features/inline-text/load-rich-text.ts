export const loadRichText = () => import('./InlineRichText.tsx');
