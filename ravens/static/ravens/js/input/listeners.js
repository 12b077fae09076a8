// Pointer and keyboard listeners: clicks, hover previews, arrow keys and focus management.

import { nearestTarget } from "../path/path.js";
import { CLICK_HANDLERS, moveWith } from "./click-handlers.js";

/** @import { RavensBoard } from "../ravens-board.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ENABLED = ':not([aria-disabled="true"])';

/** @param {{target: EventTarget | null}} event */
function controlOf({ target }) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-do]")) : null;
}

/**
 * @param {RavensBoard} board
 * @param {HTMLElement | null} control
 */
function pointAt(board, control) {
  const { do: handler, key, card = "" } = control?.dataset ?? {};
  const target = handler === "target" ? board.targets.find((other) => other.key === key) : undefined;
  const held = handler === "card" && !board.choice.held ? key : undefined;
  const move = held ? moveWith(board.now.legal, card) : (target?.plays ?? target?.next?.move);
  if (move === board.pointed.move && held === board.pointed.held) return;
  board.pointed = { move, held };
  board.draw();
}

/**
 * Focuses the control for the player's next step.
 * @param {RavensBoard} board
 */
function focusNext(board) {
  const { choice } = board;
  const steps = [
    choice.move && '[data-do="confirm"]',
    choice.column && `.rv-target:is(.north, .south)${ENABLED}`,
    `.rv-action${ENABLED}`,
    `.rv-target:not(.landing)${ENABLED}`,
    ".rv-pile.playable",
    ".rv-held.playable",
    ".rv-controls button",
  ];
  for (const step of steps) {
    const control = step && board.element.querySelector(step);
    if (control instanceof HTMLElement) return control.focus({ preventScroll: true });
  }
}

/**
 * @param {RavensBoard} board
 * @param {MouseEvent} event
 * @param {{x: number, y: number}} pressed Where the pointer went down. Browsers move a tap's click onto a nearby button,
 *   which may be a locked card.
 */
function clickedControl(board, event, pressed) {
  const control = controlOf(event);
  if (!event.detail) return control;
  const touched = document.elementFromPoint(pressed.x, pressed.y);
  const beside = control
    ? control.matches(`.rv-target:not(${ENABLED})`) && touched !== control
    : !touched?.closest(".rv-near, .rv-far, .rv-tray, .rv-notices > *");
  return (beside && nearestTarget(board.path.element, pressed)) || control;
}

/**
 * @param {RavensBoard} board
 * @param {MouseEvent} event
 * @param {HTMLElement | null} control
 */
function click(board, event, control) {
  const { do: handler = "", key = "" } = control?.dataset ?? {};
  if (!control) return;
  const before = board.choice;
  CLICK_HANDLERS[handler](board, key);
  if (event.detail > 0 || board.choice === before) return;
  // Move the keyboard focus to the next step. During a swap it stays, since the second card is usually nearby.
  const { held, action, move } = board.choice;
  const stays = handler === "turn" || (handler === "target" && action === "swap" && !move);
  if (handler === "cancel") focusCard(board, before.held);
  else if ((held || move) && !stays) focusNext(board);
}

/**
 * @param {RavensBoard} board
 * @param {string | undefined} held
 */
function focusCard(board, held) {
  const card = board.near.hand.querySelector(`[data-key="${held}"]`);
  if (card instanceof HTMLElement) card.focus({ preventScroll: true });
}

/**
 * @param {RavensBoard} board
 * @param {KeyboardEvent} event
 */
function press(board, event) {
  const control = controlOf(event);
  if (event.key === "Escape" && (board.choice.held || board.choice.move)) {
    const { held } = board.choice;
    CLICK_HANDLERS.cancel(board, "");
    focusCard(board, held);
  } else if (event.key in ARROWS && control?.parentElement) {
    const row = [...control.parentElement.querySelectorAll("button")];
    const upwards = control.dataset.do === "target" && ["ArrowUp", "ArrowDown"].includes(event.key);
    const step = ARROWS[event.key] * (upwards ? -1 : 1);
    row.at((row.findIndex((button) => button === control) + step) % row.length)?.focus();
  } else return;
  event.preventDefault();
}

/** @param {RavensBoard} board */
export function addListeners(board) {
  const { element } = board;
  let byKeyboard = false;
  let pressed = { x: 0, y: 0 };
  document.addEventListener(
    "keydown",
    () => {
      byKeyboard = element.contains(document.activeElement);
      board.usingTouch = false;
    },
    true,
  );
  document.addEventListener(
    "pointerdown",
    (event) => {
      byKeyboard = false;
      pressed = event;
      board.usingTouch = event.pointerType === "touch";
    },
    true,
  );
  element.addEventListener("click", (event) => click(board, event, clickedControl(board, event, pressed)));
  element.addEventListener("keydown", (event) => press(board, event));
  element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && pointAt(board, controlOf(event)));
  element.addEventListener("pointerleave", () => pointAt(board, null));
  element.addEventListener(
    "focusin",
    (event) => controlOf(event)?.matches(":focus-visible") && pointAt(board, controlOf(event)),
  );

  // Restore the focus when the focused card has been played, or when a new turn starts with it on an unusable control.
  let wasAsked = false;
  new MutationObserver(() => {
    const asked = board.now.legal.length > 0;
    const focused = document.activeElement;
    const focusIsStale = asked && !wasAsked && element.contains(focused) && !focused?.matches(".playable");
    if (byKeyboard && asked && (focusIsStale || focused === document.body)) focusNext(board);
    wasAsked = asked;
  }).observe(element, { childList: true, subtree: true, attributeFilter: ["aria-disabled"] });
}
