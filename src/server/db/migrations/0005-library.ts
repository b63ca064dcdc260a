export const library = 'select 1';
