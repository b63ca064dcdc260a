// Runs in the page, ahead of the app, and takes the times. It is the same for every editor.
(() => {
  const now = () => performance.timeOrigin + performance.now();
  for (const type of ['pointerdown', 'keydown']) {
    const note = (event) => window.top.probe.onInput?.(performance.timeOrigin + event.timeStamp);
    addEventListener(type, note, true);
  }
  if (window !== window.top) return;

  let busyUntil = 0;
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) busyUntil = startTime + duration;
  }).observe({ type: 'longtask' });

  const canvas = () => document.querySelector('iframe')?.contentDocument ?? document;
  const overlay = () => document.querySelector('acetate-overlay')?.shadowRoot;
  const fields = () => [...(overlay() ?? document).querySelectorAll('input')];
  const headings = () => canvas().getElementsByTagName('h2');

  /** The time just after the first frame in which `isShown` holds. */
  const paintedOnce = (isShown) =>
    new Promise((resolve) => {
      requestAnimationFrame(function look() {
        if (!isShown()) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(now());
        port2.postMessage(null);
      });
    });

  const READY = {
    floor: (count) => headings().length === count,
    craft: (count) => headings().length === count,
    puck: (count) =>
      headings().length === count &&
      canvas().querySelector('h2[data-puck-component], [data-puck-component] h2'),
    'puck-virtual': () =>
      canvas().querySelector('h2[data-puck-component], [data-puck-component] h2'),
    acetate: (count) => headings().length === count && overlay()?.querySelector('[role=treeitem]'),
  };

  const { editor, count } = window.probeSettings;
  const drawn = paintedOnce(() => READY[editor](count));

  /** Has `result` resolve to the time from the next input to the frame that shows `isShown`. */
  function expect(isShown) {
    window.probe.result = new Promise((resolve) => {
      window.probe.onInput = async (start) => {
        window.probe.onInput = undefined;
        resolve((await paintedOnce(isShown)) - start);
      };
    });
  }

  window.probe = {
    /** The later of the page drawn and the end of the last long task before a quiet second. */
    async usable() {
      const painted = (await drawn) - performance.timeOrigin;
      do await new Promise((resolve) => setTimeout(resolve, 250));
      while (performance.now() - Math.max(busyUntil, painted) < 1000);
      return Math.max(painted, busyUntil);
    },
    /** In the window's own pixels, though a canvas may be a scaled frame. */
    pointOn(index) {
      const frame = document.querySelector('iframe');
      const outer = frame?.getBoundingClientRect() ?? { x: 0, y: 0 };
      const scale = frame ? outer.width / frame.offsetWidth : 1;
      const { x, y, width, height } = headings()[index].getBoundingClientRect();
      return { x: outer.x + (x + width * 0.6) * scale, y: outer.y + (y + height / 2) * scale };
    },
    textOf: (index) => headings()[index].textContent,
    focusField: (text) =>
      fields()
        .find((field) => field.value === text && field.checkVisibility())
        .focus(),
    expectField: (text) => expect(() => fields().some(({ value }) => value === text)),
    expectHeading: (index, text) => expect(() => headings()[index].textContent === text),
  };
})();
