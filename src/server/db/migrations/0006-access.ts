export const access = 'select 1';
