// The replay's controls: buttons, slider, keys and the list of moves.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { byId } from "../page.js";
import { PART } from "./parts.js";

/** @import { ReplayPlayer } from "./replay-player.js" */

/** @param {ReplayPlayer} replay */
export function connectControls(replay) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => replay.goTo(0),
    ArrowLeft: () => replay.goTo(replay.at - 1),
    " ": () => replay.togglePlay(),
    ArrowRight: () => replay.goTo(replay.at + 1),
    End: () => replay.goTo(replay.last),
  };
  const buttons = { "to-start": "Home", back: "ArrowLeft", play: " ", forward: "ArrowRight", "to-end": "End" };
  for (const [id, key] of Object.entries(buttons)) byId(id).addEventListener("click", keys[key]);
  addEventListener("keydown", (event) => {
    const own = event.key === " " ? "a, button, summary, input, dialog" : "input, select, dialog";
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || taken || /** @type {Element} */ (event.target).closest(own)) return;
    event.preventDefault();
    keys[event.key]();
  });
  slider.max = `${replay.last}`;
  slider.addEventListener("input", () => replay.goTo(slider.valueAsNumber));
  replay.addEventListener("change", () => {
    slider.value = `${replay.at}`;
    slider.ariaValueText = _("Move %(number)s of %(count)s", { number: replay.at, count: replay.last });
    byId("move-count").textContent = `${replay.at} / ${replay.last}`;
    byId("play").ariaPressed = `${Boolean(replay.playing)}`;
    byId("play").replaceChildren(icon(replay.playing ? "pause" : "play"));
  });
  byId("replay-controls").hidden = false;
}

/**
 * @param {ReplayPlayer} replay
 * @param {number} number
 * @param {...Node} content
 */
function linkTo(replay, number, ...content) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void replay.goTo(number);
  };
  // The arrow keys step through the moves, so the hundreds of links are left out of the tab order.
  return html("a", { href: `?move=${number}`, tabindex: -1, onclick }, content);
}

/**
 * @param {ReplayPlayer} replay
 * @param {number} number
 */
function moveItem(replay, number) {
  const { line } = replay.frames[number];
  const lines = [...(number ? [] : [_("The start")]), ...replay.linesOf(number)];
  const words = (lines.length ? lines : [line?.replace(/^\d+ /, "")]).map((text) => html("span", {}, text));
  const link = linkTo(replay, number, html("b", {}, number), html("span", {}, words));
  return html("li", { "data-seat": line?.split(" ")[0] }, link);
}

/**
 * Lists the thousand moves that the current one is among. A longer list would make every step slow.
 * @param {ReplayPlayer} replay
 */
export function listMoves(replay) {
  const list = byId("moves");
  /** @type {HTMLElement[]} */
  let items = [];
  let first = -1;
  const jumpItem = (/** @type {number} */ number, /** @type {string} */ text) =>
    html("li", {}, linkTo(replay, number, html("b"), html("strong", {}, text)));
  const markCurrent = () => {
    const item = items[replay.at - first];
    if (item?.hasAttribute("aria-current")) return;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (!item) return;
    item.setAttribute("aria-current", "step");
    const inView =
      item.offsetTop >= list.scrollTop && item.offsetTop + item.offsetHeight <= list.scrollTop + list.clientHeight;
    if (!inView) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  };
  const update = () => {
    const wanted = replay.at - (replay.at % PART);
    if (wanted !== first) {
      [first, items] = [wanted, []];
      list.replaceChildren(...(first ? [jumpItem(first - 1, _("Earlier moves"))] : []));
    }
    while (items.length < PART && replay.frames[first + items.length]) {
      items.push(list.appendChild(moveItem(replay, first + items.length)));
      if (items.length === PART && first + PART <= replay.last) list.append(jumpItem(first + PART, _("Later moves")));
    }
    markCurrent();
  };
  replay.parts.addEventListener("part", update);
  replay.addEventListener("change", update);
}

/**
 * Keeps `?move=` in the URL up to date. With `tab=review`, going back from another page returns to the review.
 * @param {ReplayPlayer} replay
 */
export function syncUrl(replay) {
  let timer = 0;
  replay.addEventListener("change", () => {
    // Debounced, because browsers limit how often a page may call `replaceState`.
    clearTimeout(timer);
    const tab = () => (document.getElementById("review-tab")?.ariaSelected === "true" ? "&tab=review" : "");
    timer = setTimeout(() => history.replaceState(null, "", `?move=${replay.at}${tab()}`), 200);
  });
}
