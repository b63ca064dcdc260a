import { expectOverlayToWork, openHostileHost, test } from '../support/hostile-host.ts';

test("a host's focus trap does not steal focus from the overlay", async ({ page, overlay }) => {
  const head = `<script type="module">
    const trapped = document.body.appendChild(document.createElement('button'));
    const pullBack = ({ target }) => target === trapped || trapped.focus({ preventScroll: true });
    document.addEventListener('focusin', pullBack, true);
    pullBack({});
  </script>`;
  await openHostileHost(page, overlay, { head });
  await expectOverlayToWork(page, overlay);
});
