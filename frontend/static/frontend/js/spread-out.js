// After an outage every page has something to fetch again. They take turns by chance, so that moves come first.

let isHeld = false;

/**
 * While they are held, actions that fall due draw a new moment instead.
 * @param {boolean} held
 */
export function holdSpreadActions(held) {
  isHeld = held;
}

/**
 * @param {() => unknown} action
 * @returns {(seconds?: number) => void} Runs the action once, at a random moment in the last two thirds of that
 *   time, as others are still reconnecting in the first. A later call replaces one that still waits.
 */
export function spreadOut(action) {
  let timer = 0;
  return function schedule(seconds = 0) {
    clearTimeout(timer);
    if (!seconds) return void action();
    timer = setTimeout(() => schedule(isHeld ? seconds : 0), ((1 + 2 * Math.random()) / 3) * seconds * 1000);
  };
}
