/** Keeps the page's requests to a URL waiting until `release`. Unlike `faults`, it touches no other. */
export async function hold(page, url) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.fallback()));
  return { release };
}
