import { expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test("a host's focus trap does not steal focus from the overlay", async ({ page, overlay }) => {
  // Bootstrap's modal listens for `focusin`, and jQuery's capture `focus` itself.
  const head = `<script type="module">
    const trapped = document.body.appendChild(document.createElement('button'));
    const pullBack = ({ target }) => target === trapped || trapped.focus({ preventScroll: true });
    for (const type of ['focus', 'focusin']) document.addEventListener(type, pullBack, true);
    pullBack({});
  </script>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);
});
