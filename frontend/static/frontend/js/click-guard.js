// A click often makes another control appear under the pointer. This module stops the second half of a double click
// or a double tap from pressing that control.

const SECOND_CLICK_MS = 600;
const SECOND_CLICK_PIXELS = 16;

/**
 * @typedef {object} SecondClick
 * @property {Element} target The element that was clicked.
 * @property {(selector: string) => boolean} follows Whether the click before it was inside an element that matches
 *   the selector, even if that element has left the page since.
 * @property {boolean} doubleClick Whether the browser itself counted it as part of a double click.
 * @property {boolean} touch Whether it was made with a finger.
 */

/**
 * Cancels stray second clicks inside `root`, before any listener inside it sees them.
 *
 * A click is a second click if the browser counts it as one, or if it is close to the previous click in both time
 * and position; browsers do not count taps reliably. Clicks made with the keyboard or by a script always pass.
 * @param {HTMLElement} root
 * @param {(click: SecondClick) => boolean} isStray Decides which second clicks to cancel. Some are deliberate, such
 *   as a second tap that confirms a preview.
 */
export function ignoreStrayClicks(root, isStray) {
  /** @type {{event: MouseEvent, path: EventTarget[]} | null} The last click that was let through. */
  let previous = null;
  let touch = false;

  /** @param {string} selector */
  const follows = (selector) =>
    previous?.path.some((node) => node instanceof Element && node.matches(selector)) ?? false;

  /** @param {MouseEvent} event */
  function guard(event) {
    const { target, detail } = event;
    if (!detail || !(target instanceof Element)) return;
    const doubleClick = detail > 1;
    const isSecond = doubleClick || (previous !== null && areClose(previous.event, event));
    if (isSecond && isStray({ target, follows, doubleClick, touch })) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else previous = { event, path: event.composedPath() };
  }

  // The pointer's type is read here because a click event does not carry it in every browser.
  root.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"), true);
  root.addEventListener("click", guard, true);
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function areClose(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return distance < SECOND_CLICK_PIXELS && second.timeStamp - first.timeStamp < SECOND_CLICK_MS;
}
