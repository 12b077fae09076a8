// Draws the path: land cards, loops, the hall, the ravens, highlights and clickable targets.

import { html } from "../../../frontend/js/dom.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";
import { turned } from "../moves.js";
import { cardName } from "../text/names.js";
import { Layout, loopSpot, rowSpot, spaceSpot, spacesUnder } from "./geometry.js";
import { Ravens, looksLeft } from "./ravens.js";
import { route } from "./route.js";
import { loopLabel, rowLabel } from "./targets.js";

/** @import { Spot, Target, View } from "../types.js" */

/**
 * @typedef {object} Marks
 * @property {number} seat The seat whose route is shown.
 * @property {number[]} toAct
 * @property {Target[]} targets
 * @property {{raven: number, via: string[], to: string} | null} journey A flight to preview.
 * @property {Spot[]} hinted
 * @property {string | undefined} next The space that the player has to match.
 */

export const REARRANGE_MS = 450;
const FINGER_PIXELS = 44;
const REACH_PIXELS = 24;

/**
 * @param {Layout} layout
 * @param {View} view
 */
function landCards(layout, view) {
  const onPath = new Set(view.players[0].path);
  /** @param {string} terrain @param {string} space */
  const half = (terrain, space) => html("span", { class: onPath.has(space) ? "" : "off", "data-art": terrain });
  const row = view.row.map((card, index) => {
    const column = index + 1;
    const style = layout.place(rowSpot(card, column));
    const number = html("b", {}, column);
    if (!card) return html("div", { class: "rv-gap", "data-key": `gap ${column}`, style }, number);
    const [north, south] = spacesUnder(card, column);
    return html(
      "div",
      {
        class: `rv-land across${card.slid && !card.under ? " over" : ""}${card.leaving ? " leaving" : ""}`,
        "data-key": `card ${String(card.origin ?? column).padStart(2, "0")}`,
        "data-land": `${card.north}/${card.south}`,
        role: "img",
        "aria-label": rowLabel(card, column),
        style,
      },
      half(card.north, north),
      half(card.south, south),
      number,
    );
  });
  const loops = view.loops.map((loop, index) =>
    html(
      "div",
      {
        class: "rv-land loop",
        "data-key": `loop ${index}`,
        "data-land": `${loop.near}/${loop.far}`,
        role: "img",
        "aria-label": loopLabel(loop),
        style: layout.place(loopSpot(loop)),
      },
      half(loop.near, loop.name),
      half(loop.far, loop.name),
    ),
  );
  // Moving an element within the DOM cancels its CSS transition, so the cards keep their previous DOM order.
  return [...row.sort((a, b) => `${a.dataset.key}`.localeCompare(`${b.dataset.key}`)), ...loops];
}

/**
 * The ring round the next space would hide its land card's number, so the number is drawn again on top.
 * @param {Layout} layout
 * @param {View} view
 * @param {string} space
 */
function numberOver(layout, view, space) {
  const column = Number(space.match(/^[NS](\d+)$/)?.[1]);
  if (!column) return [];
  const style = layout.place(rowSpot(view.row[column - 1], column));
  return [html("div", { class: "rv-mark number", "aria-hidden": true, style }, html("b", {}, column))];
}

/**
 * @param {Layout} layout
 * @param {View} view
 * @param {Marks} marks
 */
function markings(layout, view, { journey, hinted, next }) {
  /** @param {string} look @param {Spot} spot */
  const mark = (look, spot) => html("div", { class: `rv-mark ${look}`, style: layout.place(spot) });
  const marks = hinted.map((spot) => mark("hinted", spot));
  if (!journey) return next ? [...marks, mark("next", spaceSpot(next)), ...numberOver(layout, view, next)] : marks;
  const { raven, via, to } = journey;
  const ghost = html(
    "div",
    {
      class: `rv-raven ghost${looksLeft(layout, to, raven) ? " left" : ""}`,
      "data-key": "ghost",
      "data-seat": raven,
      "data-space": to,
      style: layout.place(spaceSpot(to, raven)),
    },
    html("span"),
  );
  return [...marks, ...via.map((space) => mark("lit", spaceSpot(space, raven))), ghost];
}

/**
 * @param {Layout} layout
 * @param {Target} target
 */
function targetButton(layout, { key, spot, look, label, chosen, refusal }) {
  return html("button", {
    type: "button",
    class: `rv-target ${look}`,
    "data-key": key,
    "data-do": "target",
    "aria-label": label,
    "aria-pressed": look === "landing" ? null : Boolean(chosen),
    "aria-disabled": Boolean(refusal),
    style: layout.place(spot),
  });
}

/**
 * Returns the legal target that a click beside it was meant for, if one is near enough.
 * @param {HTMLElement} path
 * @param {{x: number, y: number}} point
 */
export function nearestTarget(path, { x, y }) {
  const legal = /** @type {NodeListOf<HTMLElement>} */ (path.querySelectorAll('.rv-target[aria-disabled="false"]'));
  const near = [...legal].flatMap((target) => {
    const { left, right, top, bottom, width, height } = target.getBoundingClientRect();
    const [across, down] = [Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)];
    const distance = Math.hypot(across, down);
    // A landing plays a card at once, so it only grows to the size of a finger. Other choices can be taken back.
    const reached = target.matches(".landing")
      ? across <= Math.max(0, FINGER_PIXELS - width) / 2 && down <= Math.max(0, FINGER_PIXELS - height) / 2
      : distance <= REACH_PIXELS;
    return reached ? [{ target, distance }] : [];
  });
  return near.sort((a, b) => a.distance - b.distance)[0]?.target ?? null;
}

export class Path {
  ravens = new Ravens();
  /** @type {Layout | null} The layout of the last drawing. */
  layout = null;
  #cards = html("div", { class: "rv-lands" });
  #marks = html("div");
  #targets = html("div", { class: "rv-targets" });
  element = html(
    "div",
    { class: "rv-path", role: "group", "aria-label": _("The path") },
    this.#cards,
    this.#marks,
    this.ravens.elements,
    this.#targets,
  );

  /**
   * @param {View} view
   * @param {Marks} marks
   * @param {boolean} upright
   * @param {number} pace 0 to draw at once.
   */
  draw(view, marks, upright, pace) {
    const { element } = this;
    const spots = [
      ...view.row.map((card, index) => rowSpot(card, index + 1)),
      ...view.loops.map(loopSpot),
      ...marks.targets.map((target) => target.spot),
      ...marks.hinted,
    ];
    const layout = new Layout(
      { width: element.clientWidth, height: element.clientHeight, upright },
      view.row.length,
      spots,
    );
    this.layout = layout;
    const lands = () => [...this.#cards.querySelectorAll(".rv-land")];
    const before = new Map(lands().map((card) => [card, card.getAttribute("data-land") ?? ""]));
    const { path, flown } = view.players[marks.seat];
    const ahead = path
      .slice(flown, flown + 8)
      .flatMap((space) => view.spaces[space] ?? [])
      .map(cardName);

    element.style.setProperty("--rv-glide", `${REARRANGE_MS * pace}ms`);
    element.style.setProperty("--rv-space", `${Math.sqrt(layout.long * layout.wide)}px`);
    patch(this.#cards, [
      html("div", {
        class: "rv-hall",
        "data-key": "hall",
        style: layout.place({ column: -0.2, lane: 0, long: 1.35, wide: 1.3 }),
      }),
      !upright &&
        html("div", {
          class: "rv-stone",
          "data-key": "stone",
          style: layout.place({ column: view.row.length + 0.98, lane: 1.05, long: 0.7, wide: 0.9 }),
        }),
      ...landCards(layout, view),
    ]);
    patch(this.#marks, [
      route(layout, view, marks.seat),
      ...markings(layout, view, marks),
      ahead.length > 0 &&
        html("p", { class: "visually-hidden" }, _("The next spaces: %(spaces)s.", { spaces: listOf(ahead) })),
    ]);
    patch(
      this.#targets,
      marks.targets.map((target) => targetButton(layout, target)),
    );
    this.ravens.draw(layout, view, marks.toAct);

    for (const card of pace ? lands() : []) {
      const timing = { duration: REARRANGE_MS * pace, easing: "ease-out" };
      const was = before.get(card);
      if (!was) card.animate({ scale: [1.4, 1], opacity: [0, 1] }, timing);
      else if (turned(was) === card.getAttribute("data-land")) {
        card.animate({ rotate: ["-180deg", "0deg"], scale: [1, 1.15, 1], zIndex: [5, 5] }, timing);
      }
    }
    // Force a reflow, so that the new positions apply before a later draw turns transitions on again.
    if (!pace) void element.offsetWidth;
  }
}
