// A control by its role and its whole name, within a page or a locator.

const byRole = (role) => (scope, name) => scope.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const textbox = byRole('textbox');
export const select = byRole('combobox');
