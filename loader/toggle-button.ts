const LABELS = {
  off: 'Edit page',
  loading: 'Loading…',
  on: '',
  failed: 'Editor failed to load. Retry',
  failedAgain: 'Editor failed to load. Reload the page',
};

const STYLE =
  'position:fixed;z-index:2147483647;right:16px;bottom:16px;padding:9px 16px;border:1px solid #fff4;' +
  'border-radius:20px;background:#1c1e24;color:#fff;font:500 13px system-ui;box-shadow:0 4px 16px #0004;cursor:pointer';

/** The small button that staff see. It has a shadow root of its own, out of the host's CSS. */
export function createToggleButton(onPress: () => void) {
  const element = document.createElement('acetate-toggle');
  const button = document.createElement('button');
  element.style.cssText = 'all:initial!important';
  button.style.cssText = STYLE;
  button.title = 'Acetate (Ctrl/Cmd+Shift+E)';
  button.textContent = LABELS.off;
  button.onclick = onPress;
  element.attachShadow({ mode: 'open' }).append(button);
  document.documentElement.append(element);

  return {
    show(state: keyof typeof LABELS) {
      const comesBack = button.hidden && document.activeElement === document.body;
      button.hidden = state === 'on';
      button.textContent = LABELS[state];
      if (comesBack) button.focus();
    },
    remove: () => element.remove(),
  };
}
