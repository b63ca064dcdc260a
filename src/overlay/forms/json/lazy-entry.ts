// For `Lazy`. The build can keep the shell in one chunk only if no lazy entry is also imported plainly.
export { JsonOverlay as default } from './JsonOverlay.tsx';
