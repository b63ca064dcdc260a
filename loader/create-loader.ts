import type {
  AcetateEvents,
  AcetateOptions,
  Emit,
  FRAME_LINK as LinkName,
  Overlay,
  OverlayModule,
} from '../src/overlay/shell/contract.ts';
import { stylePage } from './style-page.ts';
import { recall, remember, wasSwitchedOn } from './tab-memory.ts';
import { createToggleButton } from './toggle-button.ts';

export interface Acetate {
  /** Offers the overlay if `getToken` answers a token. Calling it again starts afresh. */
  init(options: AcetateOptions): Promise<void>;
  /** Switches the overlay on, off, or to the other state. Does nothing for a pupil. */
  toggle(on?: boolean): Promise<void>;
  /** Switches the overlay on and opens a panel. */
  open: (...panel: Parameters<Overlay['open']>) => Promise<void>;
  /** Returns the clean-up. */
  on<Name extends keyof AcetateEvents>(
    name: Name,
    listener: (detail: AcetateEvents[Name]) => void,
  ): () => void;
  /** Takes away everything that `init` and the overlay added. */
  destroy(): void;
}

declare global {
  interface Window {
    Acetate?: Acetate;
  }
}

const FRAME_LINK: typeof LinkName = 'acetate-frame';
const INTERCEPTED = ['keydown', 'keypress', 'keyup', 'focus', 'focusin', 'focusout'];

const importUrl = (url: string) => import(/* webpackIgnore: true */ /* @vite-ignore */ url);

export function createLoader(loadOverlay: () => Promise<OverlayModule>): Acetate {
  const events = new EventTarget();
  const emit: Emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
  let options: AcetateOptions | undefined;
  let button: ReturnType<typeof createToggleButton> | undefined;
  let overlay: Overlay | undefined;
  let failures = 0;
  let work = Promise.resolve();

  /** Runs changes one after another, so that a double press cannot mount twice. */
  const inTurn = (change: () => Promise<void>) => {
    work = work.then(change).catch((cause) => {
      const message = 'The editor could not start.';
      console.error(message, cause);
      if (!overlay) stylePage('');
      button?.show(++failures > 1 ? 'failedAgain' : 'failed');
      emit('error', { message, cause });
    });
    return work;
  };

  function intercept(event: Event) {
    const { type, key, shiftKey, ctrlKey, metaKey } = event as KeyboardEvent;
    if (button && type === 'keydown' && shiftKey && (ctrlKey || metaKey) && /^e$/i.test(key)) {
      event.preventDefault();
      acetate.toggle();
    } else overlay?.intercept(event);
  }

  // Capture listeners run in the order that they were added, so these go in before the host's.
  const listen = (change = addEventListener) => {
    for (const type of INTERCEPTED) change(type, intercept, true);
  };

  async function switchTo(on = !overlay) {
    const asked = options;
    if (!asked || on === Boolean(overlay)) return;

    if (on) {
      const isStaff = await asked.getToken?.();
      if (!isStaff || asked !== options) return;
      offer().show('loading');
      // The page is then laid out once, and does not jump when the docks come.
      if (asked.inset !== false) stylePage(recall('inset'));
      const { mount } = await loadOverlay();
      if (asked !== options) return;
      overlay = mount(asked, { emit, inset, importUrl, switchOff: () => acetate.toggle(false) });
    } else {
      if (!(await overlay?.mayClose())) return;
      unmount();
    }
    failures = 0;
    button?.show(on ? 'on' : 'off');
    remember('on', on ? '1' : '0');
    emit('toggle', { on });
  }

  function inset(css: string) {
    stylePage(css);
    remember('inset', css);
  }

  function unmount() {
    overlay?.unmount();
    overlay = undefined;
    stylePage('');
  }

  function press() {
    if (failures < 2) return acetate.toggle(true);
    // Some browsers ask for a file that has failed again only after a reload.
    remember('on', '1');
    location.reload();
  }

  function offer() {
    listen();
    button ??= createToggleButton(press);
    return button;
  }

  function stop() {
    unmount();
    button?.remove();
    options = button = undefined;
  }

  const acetate: Acetate = {
    init(given) {
      stop();
      // See src/overlay/host/frame.ts.
      if (frameElement?.hasAttribute(FRAME_LINK)) {
        frameElement.dispatchEvent(new CustomEvent(FRAME_LINK, { detail: given.host }));
        return work;
      }
      listen();
      const asked = { ...given };
      // The overlay checks the other options, but without this one it would never load.
      if (!('getToken' in asked) || (asked.getToken && typeof asked.getToken !== 'function'))
        console.warn('Acetate: getToken must be a function that answers a staff token, or null.');
      options = asked;
      return inTurn(async () => {
        const isStaff = await asked.getToken?.();
        if (asked !== options) return;
        if (!isStaff) return listen(removeEventListener);
        offer();
        await switchTo(wasSwitchedOn());
      });
    },
    toggle: (on) => inTurn(() => switchTo(on)),
    open: (...panel) => acetate.toggle(true).then(() => overlay?.open(...panel)),
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      events.addEventListener(name, hear);
      return () => events.removeEventListener(name, hear);
    },
    destroy() {
      stop();
      listen(removeEventListener);
    },
  };

  listen();
  return acetate;
}
