export const MATH_SHORTCUT = 'Mod+Alt+M';
