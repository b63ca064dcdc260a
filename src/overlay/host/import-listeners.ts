// Importing this module starts to collect the listeners that are added to the window and the document.
// It is for a library that adds some as it is imported, and offers no way to remove them.

const collected = new AbortController();

const targets: EventTarget[] = typeof window === 'undefined' ? [] : [window, document];

const restores = targets.map((target) => {
  const hostsOwn = Object.getOwnPropertyDescriptor(target, 'addEventListener');
  const add = target.addEventListener.bind(target);
  // A library may keep this function, so it outlasts the collection.
  const collect: typeof add = (type, listener, options) => {
    const { signal } = collected;
    const given = typeof options === 'object' ? options : { capture: options };
    add(type, listener, signal.aborted ? options : { ...given, signal });
  };
  Reflect.defineProperty(target, 'addEventListener', { value: collect, configurable: true });

  return () =>
    hostsOwn
      ? Reflect.defineProperty(target, 'addEventListener', hostsOwn)
      : Reflect.deleteProperty(target, 'addEventListener');
});

/** Removes them, and stops collecting. Call it straight after the import, before any host code runs. */
export function dropImportListeners() {
  collected.abort();
  for (const restore of restores) restore();
}
