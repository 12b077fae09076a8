// Makes one gesture do one thing, on every page. It cancels the second half of a double click or tap, a click on a
// control that has only just appeared, and the repeats of a held Enter or Space. See docs/front-end.md.

import { CONTROLS, ControlHistory, meaningOf } from "./control-history.js";

const SECOND_CLICK_MS = 500;
/** How far apart the halves of a double click may be. A finger is less exact than a mouse. */
const SECOND_CLICK_PIXELS = { mouse: 12, touch: 24 };
/** A second tap that strays this far still does not press what the first one brought there. */
const STRAY_TAP_PIXELS = 48;
/** Nobody sees a new control, decides and presses it in less time than this. */
const NEW_CONTROL_MS = 400;
const TEXT_FIELDS =
  'textarea, [contenteditable], input:not([type="button"], [type="submit"], [type="reset"], ' +
  '[type="checkbox"], [type="radio"], [type="file"])';
const STORAGE_KEY = "longhouse.last-click";

/**
 * @typedef {object} SecondClick
 * @property {Element} target The element that was clicked.
 * @property {(selector: string) => boolean} follows Whether the click before it was inside an element that matches
 *   the selector, even if that element has left the page since.
 * @property {boolean} doubleClick Whether the browser itself counted it as part of a double click.
 * @property {boolean} touch Whether it was made with a finger.
 */

/**
 * @typedef {object} FirstClick
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {string | null} meaning Null if the click was ignored or made on the previous page.
 * @property {EventTarget[]} path
 */

const controlHistory = new ControlHistory();
/** @type {WeakMap<EventTarget, (click: SecondClick) => boolean>} */
const boardRules = new WeakMap();
let previous = clickOnPreviousPage();
/** @type {PointerEvent | null} The press that the next click completes. */
let press = null;
/** @type {string | null} The meaning of the repeatable control on which Enter or Space went down. */
let heldOn = null;

/**
 * Lets a board decide about the second clicks inside `root`, in place of `data-repeatable`.
 * @param {HTMLElement} root
 * @param {(click: SecondClick) => boolean} isStray Decides which second clicks to cancel. Some are deliberate, such
 *   as a second click on a stepper.
 */
export function ignoreStrayClicks(root, isStray) {
  boardRules.set(root, isStray);
}

/** @param {Element} target */
const meaningAt = (target) => meaningOf(target.closest(CONTROLS) ?? target.closest("[data-repeatable]") ?? target);

/** @param {Element} target */
const repeatableMeaning = (target) => (target.closest("[data-repeatable]") ? meaningAt(target) : null);

/**
 * @param {MouseEvent} event
 * @param {Element} target
 * @param {PointerEvent} down
 * @returns {"second" | "new" | null} Why the click is to be ignored, if it is.
 */
function faultOf(event, target, down) {
  const touch = down.pointerType !== "mouse";
  const soon = previous !== null && Math.abs(down.timeStamp - previous.time) < SECOND_CLICK_MS;
  const distance = previous && soon ? Math.hypot(down.x - previous.x, down.y - previous.y) : Infinity;
  const control = target.closest(CONTROLS);
  const wobbled = touch && distance < STRAY_TAP_PIXELS;
  // The browser's count follows the system's double-click speed. For taps it is unreliable.
  const second =
    (!touch && event.detail === 2) ||
    distance < SECOND_CLICK_PIXELS[touch ? "touch" : "mouse"] ||
    (wobbled && control !== null && meaningOf(control) === previous?.meaning);
  if (second) return isMeant(event, target, touch) ? null : "second";
  const period = { since: down.timeStamp - (wobbled ? SECOND_CLICK_MS : NEW_CONTROL_MS), countOwn: wobbled };
  return control && controlHistory.isNew(control, event, period) ? "new" : null;
}

/**
 * Whether a second click is deliberate.
 * @param {MouseEvent} event
 * @param {Element} target
 * @param {boolean} touch
 */
function isMeant(event, target, touch) {
  if (!previous?.meaning) return false;
  const { path, meaning } = previous;
  const root = event.composedPath().find((node) => boardRules.has(node) && path.includes(node));
  const isStray = root && boardRules.get(root);
  if (!isStray) return repeatableMeaning(target) === meaning;
  /** @param {string} selector */
  const follows = (selector) => path.some((node) => node instanceof Element && node.matches(selector));
  return !isStray({ target, follows, doubleClick: event.detail > 1, touch });
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const { target, timeStamp: time } = event;
  const down = press;
  // Clicks from the keyboard or a script have no press, nor has the one that a label passes on to its field.
  if (!down || !event.detail || !(target instanceof Element)) return controlHistory.noteAction();
  press = null;
  // A browser moves a tap's click onto a nearby control, so only the press tells where the finger was.
  const { x, y } = down;
  const fault = target.closest(TEXT_FIELDS) ? null : faultOf(event, target, down);
  // An ignored second click does not restart the wait, so that a player who keeps clicking gets through.
  if (fault !== "second")
    previous = { x, y, time, meaning: fault ? null : meaningAt(target), path: event.composedPath() };
  if (!fault) return controlHistory.noteAction();
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A list opens when the button goes down, before there is a click to cancel.
 * @param {MouseEvent} event
 */
function guardSelect(event) {
  const { target } = event;
  if (press && target instanceof HTMLSelectElement && faultOf(event, target, press)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  const { target, key } = event;
  if (!(target instanceof Element)) return;
  const typing = target.closest(key === "Enter" ? "textarea, [contenteditable]" : TEXT_FIELDS);
  if (typing) return;
  if (!event.repeat) {
    heldOn = repeatableMeaning(target);
    return controlHistory.noteAction();
  }
  if ((key !== "Enter" && key !== " ") || (heldOn && heldOn === repeatableMeaning(target))) return;
  event.stopImmediatePropagation();
  // Away from the controls, a held Space goes on scrolling the page.
  if (target.closest(CONTROLS)) event.preventDefault();
}

/**
 * The first half of a double click may have opened this page.
 * @returns {FirstClick | null}
 */
function clickOnPreviousPage() {
  try {
    const { x, y, date } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
    return date ? { x, y, time: performance.now() - (Date.now() - date), meaning: null, path: [] } : null;
  } catch {
    return null;
  }
}

function saveForNextPage() {
  if (!previous) return;
  const { x, y, time } = previous;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ x, y, date: Date.now() - (performance.now() - time) }));
  } catch {
    // Without storage, the next page still has the browser's own count of mouse clicks.
  }
}

addEventListener("pointerdown", (event) => (press = event), true);
addEventListener("mousedown", guardSelect, true);
addEventListener("click", guardClick, true);
addEventListener("keydown", guardKey, true);
addEventListener("pagehide", saveForNextPage);
