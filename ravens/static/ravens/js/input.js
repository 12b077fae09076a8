// Pointer and keyboard: previews for what is pointed at, arrow keys, and a focus that never gets lost.

import { DEEDS, moveWith } from "./play.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const OFFERED = ':not([aria-disabled="true"])';
/** Something else takes the place of these at once, which the second half of a double click must not hit. */
const SINGLE_CLICK = ["end", "flights", "mixed", "confirm", "action"];

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-do]")) : null;
}

/**
 * @param {Table} table
 * @param {HTMLElement | null} control
 */
function pointAt(table, control) {
  const { do: deed, key, card = "" } = control?.dataset ?? {};
  const target = deed === "target" ? table.targets.find((other) => other.key === key) : undefined;
  const held = deed === "card" && !table.choice.held ? key : undefined;
  const move = held ? moveWith(table.now.legal, card) : target?.plays ?? target?.next?.move;
  if (move === table.pointed.move && held === table.pointed.held) return;
  table.pointed = { move, held };
  table.draw();
}

/**
 * Puts the focus where the next step is made.
 * @param {Table} table
 */
function focusNext(table) {
  const { choice } = table;
  const steps = [
    choice.move && '[data-do="confirm"]',
    choice.column && `.rv-target:is(.north, .south)${OFFERED}`,
    `.rv-action${OFFERED}`,
    `.rv-target:not(.landing)${OFFERED}`,
    ".rv-pile.playable",
    ".rv-held.playable",
    ".rv-controls button",
  ];
  for (const step of steps) {
    const control = step && table.element.querySelector(step);
    if (control instanceof HTMLElement) return control.focus({ preventScroll: true });
  }
}

/**
 * @param {Table} table
 * @param {MouseEvent} event
 */
function click(table, event) {
  const control = controlOf(event);
  const { do: deed = "", key = "" } = control?.dataset ?? {};
  if (!control) return;
  const repeated = event.detail > 1 && !table.touched;
  if (repeated && (SINGLE_CLICK.includes(deed) || (deed === "card" && table.choice.held !== key))) return;
  const before = table.choice;
  DEEDS[deed](table, key);
  if (event.detail > 0 || table.choice === before) return;
  // The keyboard is led on to the next step, except while a swap's second card is looked for nearby.
  const { held, action, move } = table.choice;
  const stays = deed === "turn" || (deed === "target" && action === "swap" && !move);
  if (deed === "cancel") focusCard(table, before.held);
  else if ((held || move) && !stays) focusNext(table);
}

/**
 * @param {Table} table
 * @param {string | undefined} held
 */
function focusCard(table, held) {
  const card = table.near.hand.querySelector(`[data-key="${held}"]`);
  if (card instanceof HTMLElement) card.focus({ preventScroll: true });
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function press(table, event) {
  const control = controlOf(event);
  if (event.key === "Escape" && (table.choice.held || table.choice.move)) {
    const { held } = table.choice;
    DEEDS.cancel(table, "");
    focusCard(table, held);
  } else if (event.key in ARROWS && control?.parentElement) {
    const row = [...control.parentElement.querySelectorAll("button")];
    const upwards = control.dataset.do === "target" && ["ArrowUp", "ArrowDown"].includes(event.key);
    const step = ARROWS[event.key] * (upwards ? -1 : 1);
    row.at((row.findIndex((button) => button === control) + step) % row.length)?.focus();
  } else return;
  event.preventDefault();
}

/** @param {Table} table */
export function listen(table) {
  const { element } = table;
  let byKeyboard = false;
  document.addEventListener("keydown", () => {
    byKeyboard = element.contains(document.activeElement);
    table.touched = false;
  }, true);
  document.addEventListener("pointerdown", (event) => {
    byKeyboard = false;
    table.touched = event.pointerType === "touch";
  }, true);
  element.addEventListener("click", (event) => click(table, event));
  element.addEventListener("keydown", (event) => press(table, event));
  element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && pointAt(table, controlOf(event)));
  element.addEventListener("pointerleave", () => pointAt(table, null));
  element.addEventListener("focusin", (event) => controlOf(event)?.matches(":focus-visible") && pointAt(table, controlOf(event)));

  // A played card takes the focus with it, and a new turn finds it on something that is no longer of use.
  let wasAsked = false;
  new MutationObserver(() => {
    const asked = table.now.legal.length > 0;
    const focused = document.activeElement;
    const stranded = asked && !wasAsked && element.contains(focused) && !focused?.matches(".playable");
    if (byKeyboard && asked && (stranded || focused === document.body)) focusNext(table);
    wasAsked = asked;
  }).observe(element, { childList: true, subtree: true, attributeFilter: ["aria-disabled"] });
}
