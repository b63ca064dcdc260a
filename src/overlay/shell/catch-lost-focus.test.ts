// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test } from 'vitest';
import { catchLostFocus } from './catch-lost-focus.ts';

let root: ShadowRoot;
let stop: () => void;

/** Long enough for the observer, and the frame that it waits for. */
async function settle() {
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
}

beforeEach(() => {
  document.body.innerHTML = '<button></button><svg tabindex="0"></svg><div></div>';
  root = document.querySelector('div').attachShadow({ mode: 'open' });
  root.innerHTML = '<section class="dock" tabindex="-1"><button></button></section>';
  stop = catchLostFocus(root);
  root.querySelector('button').focus();
});
afterEach(() => stop());

test('focus goes to the panel when its control is removed', async () => {
  root.querySelector('button').remove();
  await settle();
  expect(root.activeElement).toBe(root.querySelector('.dock'));
});

test.each(['button', 'svg'])("focus stays with the host's %s, and then its body", async (tag) => {
  const hosts = document.querySelector(tag);
  root.querySelector('button').remove();
  hosts.focus();
  await settle();
  expect(document.activeElement).toBe(hosts);

  hosts.blur();
  root.append(document.createElement('span'));
  await settle();
  expect(document.activeElement).toBe(document.body);
});
