// The service worker, served as /service-worker.js. Android shows notifications only through one.
// It has no `fetch` listener and caches nothing, so it can never serve an old page or old code.

/** @type {any} The types of workers cannot be loaded together with those of pages. */
const worker = self;

/** @param {string} path */
async function showPage(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  // Another window may hold a running match, so it is never sent elsewhere.
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data?.path ?? "/"));
});
