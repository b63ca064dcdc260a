export const catalog = 'select 1';
