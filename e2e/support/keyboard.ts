import { expect } from '@playwright/test';

const MAX_KEYS = 250;

/** Runs in the page: the key that brings focus nearer to a control, or nothing once it is there. */
function keyTowards(element) {
  if (!element.isConnected) return 'redrawn';
  const control = element.closest('button, input, [contenteditable]') ?? element;
  const root = control.getRootNode();
  const focused = root.activeElement ?? document.activeElement;
  const towards = (to, from, back, on) =>
    from?.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_PRECEDING ? back : on;
  const tabTo = (stop) =>
    towards(focused.getRootNode() === root ? stop : root.host, focused, 'Shift+Tab', 'Tab');
  if (focused === control) return undefined;
  // In a list or a table, Tab belongs to the text.
  if (focused.matches('.tiptap') && focused.querySelector('li, td, th')) return 'Alt+F10';

  // A tree or a list box points at its active item, and the focus stays with its owner.
  const list = control.matches('[role=option], [role=treeitem]')
    ? control.closest('[role=listbox], [role=tree]')
    : null;
  if (list) {
    const owner = root.querySelector(`[aria-controls="${list.id}"]`) ?? list;
    if (focused !== owner) return tabTo(owner);
    const active = root.getElementById(owner.getAttribute('aria-activedescendant'));
    return active === control ? undefined : towards(control, active, 'ArrowUp', 'ArrowDown');
  }

  const bar =
    control.matches('[tabindex="-1"]:not([role=menuitem])') && control.closest('[role=toolbar]');
  if (bar)
    return bar.contains(focused)
      ? towards(control, focused, 'ArrowLeft', 'ArrowRight')
      : tabTo(bar);

  // Tabs, a menu and radio buttons are one stop each, with the arrow keys inside.
  const group = control.matches('[type=radio]')
    ? [...root.querySelectorAll(`[type=radio][name="${control.name}"]`)]
    : [...(control.closest('[role=tablist], [role=menu]')?.querySelectorAll('button') ?? [])];
  if (!group.includes(focused)) return tabTo(control);
  return control.role === 'tab'
    ? towards(control, focused, 'ArrowLeft', 'ArrowRight')
    : towards(control, focused, 'ArrowUp', 'ArrowDown');
}

/** A user with no pointer: reaches each control by Tab and the arrow keys before pressing it. */
export function keyboardOf(page) {
  async function reach(control) {
    await expect(control).toBeVisible();
    // Looking the control up again for each key would take most of the time.
    let element = await control.elementHandle();
    /** Once a text has been left, the way round that does not lead back into it. */
    let away: string | undefined;
    for (let keys = 0; keys < MAX_KEYS; keys++) {
      // A host that cannot preview reloads as focus leaves a field.
      const key = await element.evaluate(keyTowards).catch(() => 'redrawn');
      if (!key) return;
      if (key === 'Alt+F10') away = away === 'Tab' ? 'Shift+Tab' : 'Tab';
      if (key === 'redrawn') element = await control.elementHandle();
      else await page.keyboard.press(away && key.endsWith('Tab') ? away : key);
    }
    throw new Error(`The keyboard does not reach ${control}.`);
  }

  return {
    reach,
    async press(control, key = 'Enter') {
      await expect(control).toBeEnabled();
      await reach(control);
      await page.keyboard.press(key);
    },
    async retype(field, text) {
      await reach(field);
      await page.keyboard.press('Control+a');
      await page.keyboard.type(text);
    },
    /** Runs the palette's best match. */
    async command(search) {
      await page.keyboard.press('Control+k');
      await expect(page.getByRole('combobox', { name: /^Panels/ })).toBeFocused();
      await page.keyboard.type(search);
      await page.keyboard.press('Enter');
    },
  };
}
