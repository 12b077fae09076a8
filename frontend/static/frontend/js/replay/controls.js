// The ways to move through a replay: buttons, slider, keys, and the list of moves.

import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { part } from "../page.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectControls(player) {
  const slider = /** @type {HTMLInputElement} */ (part("slider"));
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => player.goTo(0),
    ArrowLeft: () => player.goTo(player.at - 1),
    " ": () => player.togglePlay(),
    ArrowRight: () => player.goTo(player.at + 1),
    End: () => player.goTo(player.last),
  };
  const buttons = { "to-start": "Home", back: "ArrowLeft", play: " ", forward: "ArrowRight", "to-end": "End" };
  for (const [id, key] of Object.entries(buttons)) part(id).addEventListener("click", keys[key]);
  addEventListener("keydown", (event) => {
    const own = event.key === " " ? "a, button, summary, input, dialog" : "input, select, dialog";
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || taken || /** @type {Element} */ (event.target).closest(own)) return;
    event.preventDefault();
    keys[event.key]();
  });
  slider.max = `${player.last}`;
  slider.addEventListener("input", () => player.goTo(slider.valueAsNumber));
  player.addEventListener("change", () => {
    slider.value = `${player.at}`;
    slider.ariaValueText = _("Move %(number)s of %(count)s", { number: player.at, count: player.last });
    part("move-count").textContent = `${player.at} / ${player.last}`;
    part("play").ariaPressed = `${Boolean(player.playing)}`;
    part("play").replaceChildren(icon(player.playing ? "pause" : "play"));
  });
  part("replay-controls").hidden = false;
}

/** @param {Player} player */
export function listMoves(player) {
  const items = player.frames.map(({ line }, number) => {
    const lines = number ? player.linesOf(number) : [_("The start")];
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      void player.goTo(number);
    };
    const words = (lines.length ? lines : [line?.replace(/^\d+ /, "")]).map((text) => html("span", {}, text));
    // The arrow keys move through the list, so it is one stop for the Tab key and not hundreds.
    const link = html(
      "a",
      { href: `?move=${number}`, tabindex: -1, onclick },
      html("b", {}, number),
      html("span", {}, words),
    );
    return html("li", { "data-seat": line?.split(" ")[0] }, link);
  });
  const list = part("moves");
  list.replaceChildren(...items);
  player.addEventListener("change", () => {
    const item = items[player.at];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.setAttribute("aria-current", "step");
    const inView =
      item.offsetTop >= list.scrollTop && item.offsetTop + item.offsetHeight <= list.scrollTop + list.clientHeight;
    if (!inView) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  });
}

/**
 * Keeps the address pointing at the move that is shown.
 * @param {Player} player
 */
export function followInAddress(player) {
  let timer = 0;
  player.addEventListener("change", () => {
    // Browsers refuse a page that rewrites its address as fast as a slider moves.
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `?move=${player.at}`), 200);
  });
}
