// Remembers which controls the page showed in the last moments, and where. The click guard uses this to tell whether
// the player can have meant the control that they hit.

export const CONTROLS = 'button, a[href], summary, label, input, select, [role="button"], [role="tab"]';
const WATCHED = ["class", "hidden", "open", "href", "aria-label", "data-key", "data-meaning"];
/** A change this soon after a click or a key press was made by it. */
const OWN_CHANGE_MS = 100;
/** Controls may go on sliding for this long after the player's own action. */
const OWN_MOVEMENT_MS = 1000;
const KEEP_MS = 5000;
const REMEASURE_MS = 150;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{meaning: string, box: DOMRect}} Shown */
/**
 * @typedef {object} Layout The controls as they were before a change.
 * @property {Shown[]} controls
 * @property {number} until When they changed.
 * @property {boolean} own Whether the player's own input changed them.
 * @property {boolean} moving Whether their positions were changing anyway, as they do during a scroll.
 */

/**
 * Returns a text that changes when a control comes to do something else, and survives a redraw. Numbers in labels are
 * left out, because counters and countdowns change them.
 * @param {Element} control
 */
export function meaningOf(control) {
  const ownText = [...control.childNodes].map((node) => node.nodeValue ?? "").join("");
  const keyed = control.hasAttribute("data-key");
  const label = keyed ? ownText : (control.getAttribute("aria-label") ?? control.textContent);
  const parts = [control.tagName, label?.replace(/[\d\s]+/g, ""), control.getAttribute("href")];
  for (let /** @type {Element | null} */ node = control; node; node = node.parentElement) {
    for (const name of ["id", "data-key", "data-meaning", "action"]) parts.push(node.getAttribute(name));
    if (node instanceof HTMLDialogElement) parts.push(node.getAttribute("aria-label"));
  }
  return parts.filter(Boolean).join("\n");
}

/** @returns {Shown[]} */
function measure() {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  // Toasts lie above a modal dialog.
  const controls = [...scope.querySelectorAll(CONTROLS), ...document.querySelectorAll(`[popover] :is(${CONTROLS})`)];
  return controls.flatMap((control) => {
    const box = control.getBoundingClientRect();
    const shown = box.width > 0 && box.bottom > -innerHeight && box.top < 2 * innerHeight;
    return shown && control.checkVisibility() ? [{ meaning: meaningOf(control), box }] : [];
  });
}

/** @param {DOMRect} box @param {Point} point */
const contains = (box, { x, y }) => x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;

export class ControlHistory {
  #current = measure();
  /** @type {Layout[]} */
  #past = [];
  /** @type {{own: boolean} | null} A change that has not been measured yet. */
  #change = null;
  /** @type {Event | null} */
  #hover = null;
  #actedAt = -Infinity;
  #remeasuring = 0;

  constructor() {
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED };
    new MutationObserver(() => this.#noteChange()).observe(document.body, changes);
    // Zooming and panning move controls without changing them, and the player sees that happen.
    new MutationObserver((records) => {
      const moved = records.map(({ target }) => /** @type {Element} */ (target));
      if (moved.some((element) => element.matches(CONTROLS) || element.querySelector(CONTROLS))) this.#remeasureSoon();
    }).observe(document.body, { subtree: true, attributeFilter: ["style", "transform", "viewBox"] });
    for (const type of ["pointermove", "pointerover", "pointerleave"])
      addEventListener(type, (event) => (this.#hover = event), true);
    for (const type of ["scroll", "resize", "transitionend", "animationend"])
      addEventListener(type, () => this.#remeasureSoon(), { capture: true, passive: true });
  }

  /** Notes that the player has just clicked or pressed a key, so that what follows is no surprise to them. */
  noteAction() {
    this.#actedAt = performance.now();
  }

  /**
   * Whether, at some time after `since`, this control was not at the point, or one that has now gone was.
   * @param {Element} control
   * @param {Point} point
   * @param {{since: number, countOwn: boolean}} period `countOwn` includes the changes that the player made.
   */
  isNew(control, point, { since, countOwn }) {
    this.#record();
    const meaning = meaningOf(control);
    const present = new Set(this.#current.map((shown) => shown.meaning));
    // A control may take clicks outside its box, through a child or a pseudo-element.
    const inBox = contains(control.getBoundingClientRect(), point);
    return this.#past.some(({ controls, until, own, moving }) => {
      if (until <= since || (own && !countOwn)) return false;
      const here = controls.filter(({ box }) => contains(box, point));
      const anywhere = (moving && !countOwn) || !inBox;
      const wasThere = (anywhere ? controls : here).some((shown) => shown.meaning === meaning);
      return !wasThere || here.some((shown) => !present.has(shown.meaning));
    });
  }

  #noteChange() {
    const own = performance.now() - this.#actedAt < OWN_CHANGE_MS || Boolean(this.#hover?.eventPhase);
    if (!this.#change) requestAnimationFrame(() => this.#record());
    this.#change = { own: own && (this.#change?.own ?? true) };
  }

  #record() {
    if (!this.#change) return;
    const until = performance.now();
    const moving = this.#remeasuring !== 0 || until - this.#actedAt < OWN_MOVEMENT_MS;
    this.#past = this.#past.filter((layout) => until - layout.until < KEEP_MS);
    this.#past.push({ controls: this.#current, until, own: this.#change.own, moving });
    this.#current = measure();
    this.#change = null;
  }

  #remeasureSoon() {
    clearTimeout(this.#remeasuring);
    this.#remeasuring = setTimeout(() => {
      if (this.#change) this.#record();
      else this.#current = measure();
      this.#remeasuring = 0;
    }, REMEASURE_MS);
  }
}
