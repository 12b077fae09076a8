// Notices that the device has slept. `performance.now()` and timers can stand still meanwhile, but the date does not.

const CHECK_INTERVAL_MS = 1000;
const SHORTEST_SLEEP_MS = 1500;

/** @type {(() => void)[]} */
const listeners = [];
let offset = Date.now() - performance.now();

function check() {
  const before = offset;
  offset = Date.now() - performance.now();
  if (offset - before > SHORTEST_SLEEP_MS) for (const listener of listeners) listener();
}

/** @param {() => void} listener Called after a sleep that `performance.now()` did not count. */
export function onWake(listener) {
  listeners.push(listener);
}

setInterval(check, CHECK_INTERVAL_MS);
document.addEventListener("visibilitychange", check);
