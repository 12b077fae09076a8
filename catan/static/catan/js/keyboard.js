// Keyboard shortcuts, and moving the focus to the control that the player needs next.

import { buildsOf } from "./builds.js";
import { ZOOM_STEP } from "./map/camera.js";

/** @import { BoardMap } from "./map/map.js" */
/** @import { BoardState } from "./state/board-state.js" */

/** The controls that should get the focus, in order of priority. */
const FOCUS_ORDER = [
  ".ct-bubble .ct-buttons > :first-child",
  '.ct-panel[data-key^="card"] [data-key="confirm"]',
  '.ct-panel:not([data-key="offered"])',
  '.ct-panel:has([data-key="withdraw"])',
  '.ct-targets:not(.ct-faint) > [tabindex="0"]',
  '.ct-roll[aria-disabled="false"]',
];

export class Keyboard {
  /** @type {Element | undefined} */
  #asked;
  #inUse = false;

  /** @param {HTMLElement} root @param {BoardState} state @param {BoardMap} map */
  constructor(root, state, map) {
    this.root = root;
    document.addEventListener("keydown", () => (this.#inUse = true), true);
    document.addEventListener("pointerdown", () => (this.#inUse = false), true);
    root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      const pressed = { r: "roll", t: "trade", e: "end" }[key] ?? buildsOf(state.view)[Number(key) - 1]?.verb;
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[key];
      if (key === "escape") {
        map.point(null);
        state.cancel();
      } else if (factor !== undefined) map.camera.zoomBy(factor);
      else if (pressed && !event.repeat) this.#find(`:is(.ct-builds, .ct-actions) [data-key="${pressed}"]`)?.click();
      else return;
      event.preventDefault();
    });
  }

  /**
   * Calls `draw`, then focuses the next control, unless the focus is outside the board (in the chat, for example).
   * @param {() => void} draw
   */
  keepFocus(draw) {
    const before = document.activeElement;
    const inside = this.root.contains(before);
    draw();
    const asked = FOCUS_ORDER.map((selector) => this.#find(selector)).find(Boolean) ?? undefined;
    const isNew = asked !== this.#asked && !asked?.parentElement?.contains(before);
    const lost = inside && !this.root.contains(document.activeElement);
    this.#asked = asked;
    if (!inside && before !== document.body) return;
    if (asked && this.#inUse && (isNew || lost)) asked.focus({ preventScroll: true });
    else if (lost || (asked && !inside)) this.root.focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.root.querySelector(selector));
  }
}
