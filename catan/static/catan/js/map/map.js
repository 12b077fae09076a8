// The map: its SVG layers, and its handling of pointer and keyboard input.

import { html, svg } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { patch } from "../../../frontend/js/patch.js";
import { CORNER_HOURS, SIDE_HOURS, distance, hexagon, shapeOf } from "../geometry.js";
import { ONE_CLICK } from "../settings.js";
import { icon } from "../art.js";
import { button } from "../button.js";
import { placeAfter } from "./arrow-keys.js";
import { Camera } from "./camera.js";
import { dikeMarks, dikeOutcome } from "./dikes.js";
import { closedHexes, closedMarks } from "./friendly-robber.js";
import { hexInfo, hexLabel } from "./hex-info.js";
import { extentOf, landLayers } from "./land.js";
import { pieceLayer } from "./pieces.js";
import { confirmation, preview, targetLabel } from "./preview.js";
import { HEX_SIZE, REACH, nearestTarget } from "./reach.js";
import { areTargetsFaint, hintArt, targetArt, targetsOf } from "./targets.js";

/** @import { BoardState } from "../state/board-state.js" */
/** @import { Target } from "./targets.js" */

/** A hex's tooltip opens after this many milliseconds, so that it stays shut while the pointer only passes over. */
const HOVER_DELAY = 450;
/** The radius of the middle of a hex, in the board's units. */
const HEX_MIDDLE = 35;
/** These moves are confirmed in the card picker, where the player chooses what to pay. */
const PAID_BY_CHOICE = ["irrigate", "afforest"];

/** @param {Event} event */
const spotOf = (event) =>
  /** @type {SVGElement | null} */ (/** @type {Element} */ (event.target).closest("[data-place]"));

export class BoardMap {
  // The land is a separate SVG, so that animations above it do not repaint it.
  land = svg("svg", { class: "ct-land", "aria-hidden": true });
  hexes = svg("g", { class: "ct-hexes", role: "group", "aria-label": _("The hexes. Arrow keys move between them.") });
  pieces = svg("g", { class: "ct-pieces", "aria-hidden": true });
  marks = svg("g", { class: "ct-marks", "aria-hidden": true });
  effects = svg("g", { class: "ct-effects", "aria-hidden": true });
  targets = svg("g", { role: "group", "aria-label": _("Places to choose. Arrow keys move between them.") });
  #top = svg(
    "svg",
    { role: "group", "aria-label": _("Board") },
    this.hexes,
    this.pieces,
    this.targets,
    this.marks,
    this.effects,
  );
  frame = html("div", { class: "ct-frame" }, this.land, this.#top);
  /** The box beside the map that previews a move or describes a hex. */
  bubble = html("div", { class: "ct-bubble", hidden: true, role: "status" });
  camera = new Camera(this.frame, [this.land, this.#top]);
  /** @type {Target[]} */
  #offered = [];
  /**
   * The place that the pointer or the focus is on.
   * @type {string | null}
   */
  #pointed = null;
  #cursor = { hex: "", target: "" };
  #drawn = { land: "", pieces: "" };
  #timer = 0;
  #task = "";
  /**
   * The latest press. A browser may move a tap's click to an element nearby, but leaves the press where it was.
   * @type {PointerEvent | null}
   */
  #pressed = null;

  /** @param {BoardState} state */
  constructor(state) {
    this.state = state;
    this.frame.addEventListener("pointerdown", (event) => (this.#pressed = event));
    this.frame.addEventListener("pointerup", () => this.camera.dragged && this.point(null));
    this.frame.addEventListener("click", (event) => this.camera.dragged || this.#click(event));
    // A click must not focus a place, or the map would take the arrow keys away from the replay controls.
    this.frame.addEventListener("mousedown", (event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (this.frame.closest(".ct-board"))?.focus({ preventScroll: true });
    });
    this.frame.addEventListener("keydown", (event) => this.#press(event));
    this.frame.addEventListener("pointerover", (event) => event.pointerType === "mouse" && this.#hover(spotOf(event)));
    this.frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.point(null));
    this.frame.addEventListener("focusin", (event) => this.#focused(spotOf(event)));
    this.frame.addEventListener("focusout", () => this.point(null));
  }

  draw() {
    const { view, host, grid } = this.state;
    const land = JSON.stringify([view.rows, view.hexes, view.harbours]);
    const pieces = JSON.stringify([
      view.robber,
      view.dikes_needed,
      view.players.map((p) => [p.roads, p.dikes, p.settlements, p.cities, p.vaccinated, p.protected]),
    ]);
    if (land !== this.#drawn.land) {
      if (!grid.hexes.includes(this.#cursor.hex)) this.#cursor.hex = grid.hexes[grid.hexes.length >> 1];
      patch(this.land, landLayers(view));
      this.camera.setExtent(extentOf(view));
    }
    if (land !== this.#drawn.land || pieces !== this.#drawn.pieces) {
      patch(this.pieces, pieceLayer(view));
      patch(
        this.hexes,
        grid.hexes.map((hex) => this.#hexSpot(hex, hexLabel(view, hex, host))),
      );
    }
    this.#drawn = { land, pieces };
    this.#offered = targetsOf(this.state);
    const current = this.#target(this.#cursor.target) ?? this.#offered[0];
    const access = (/** @type {Target} */ target) => ({
      label: targetLabel(target, view),
      current: target === current,
    });
    this.targets.setAttribute("class", areTargetsFaint(this.state) ? "ct-targets ct-faint" : "ct-targets");
    patch(
      this.targets,
      this.#offered.map((target) => targetArt(target, this.state, access(target))),
    );
    patch(this.marks, [...dikeMarks(this.state, this.#offered), ...closedMarks(this.state), hintArt(this.state)]);
    // On a phone the bubble lies over the controls, so it closes when the player is asked to do something new.
    const task = `${this.state.match.legal.length > 0 && view.phase} ${this.state.intent}`;
    if (this.state.pending.length || task !== this.#task) this.#pointed = null;
    this.#task = task;
    if (!this.state.chosen) this.camera.undoZoomToChoice();
    this.#drawBubble();
  }

  /** @param {string | null} place */
  point(place) {
    clearTimeout(this.#timer);
    if (place === this.#pointed) return;
    this.#pointed = place;
    this.#drawBubble();
  }

  /** @param {string} hex @param {string} label */
  #hexSpot(hex, label) {
    const access = { role: "button", tabindex: hex === this.#cursor.hex ? 0 : -1, "aria-label": label };
    return svg("polygon", {
      "data-key": hex,
      "data-place": hex,
      points: hexagon(98),
      transform: this.state.grid.transformOf(hex),
      ...access,
    });
  }

  /** @param {string | null} place */
  #target(place) {
    return this.#offered.find((target) => target.place === place);
  }

  #drawBubble() {
    const place = this.state.chosen ?? this.#pointed;
    const content = place ? this.#bubbleContent(place) : [];
    patch(this.bubble, content);
    this.bubble.hidden = !content.length;
    this.bubble.classList.toggle("ct-asking", Boolean(this.state.chosen));
    for (const hex of this.hexes.children)
      hex.classList.toggle("ct-pointed", !this.#target(place) && hex.getAttribute("data-place") === place);
  }

  /** @param {string} place */
  #bubbleContent(place) {
    const { state } = this;
    const target = this.#target(place);
    if (target && !state.chosen) return preview(target, state);
    if (target) return PAID_BY_CHOICE.includes(target.verb) ? [] : [...preview(target, state), confirmation(target, state)];
    const info = shapeOf(place) === "hex" ? hexInfo(state.view, place, state.host) : [];
    const attributes = { class: "button quiet square small ct-close", "aria-label": _("Close") };
    return info.length ? [...info, button("close", attributes, () => this.point(null), icon("cross"))] : [];
  }

  /** @param {SVGElement | null} spot */
  #hover(spot) {
    const place = spot?.dataset.place ?? null;
    if (this.#target(place)) return this.point(place);
    this.point(null);
    this.#timer = setTimeout(() => this.point(place), HOVER_DELAY);
  }

  /** @param {SVGElement | null} spot */
  #focused(spot) {
    const place = spot?.dataset.place;
    if (!spot || !place) return;
    this.#cursor[spot.parentNode === this.hexes ? "hex" : "target"] = place;
    for (const other of spot.parentElement?.children ?? []) other.setAttribute("tabindex", other === spot ? "0" : "-1");
    if (!spot.matches(":focus-visible")) return;
    this.camera.reveal(this.state.grid.pointOf(place));
    this.point(place);
  }

  /**
   * The first click selects a place. A second click plays the move, unless there is more to choose.
   * @param {Target} target
   */
  #pick({ verb, place }) {
    const { state } = this;
    const moves = state.movesFor(`${verb} ${place}`);
    const complete = moves.length === 1 && !PAID_BY_CHOICE.includes(verb);
    // Even with one-click building, a player is warned before they destroy a harbour.
    const destructive = verb === "dike" && dikeOutcome(state.view, place).harbours.length > 0;
    const confirmed = state.chosen === place || (state.host.setting(ONE_CLICK) && !destructive);
    if (complete && confirmed) state.play(moves[0]);
    else if (state.chosen !== place) state.choose(place);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const place = spotOf(event)?.dataset.place ?? null;
    // A click from a screen reader or a script has no press, and means exactly its element.
    const press = event.detail ? this.#pressed : null;
    const target = (press && this.#targetNear(press)) ?? this.#target(place);
    if (target) {
      this.#pick(target);
      const onMap = this.state.chosen && !PAID_BY_CHOICE.includes(target.verb);
      if (onMap && press?.pointerType === "touch") this.camera.zoomToChoice(this.state.grid.pointOf(target.place));
    } else if (this.state.chosen) this.state.choose(null);
    else if (!place || !this.#clickNearPlace(place, event)) this.point(place === this.#pointed ? null : place);
  }

  /** @param {PointerEvent} press */
  #targetNear(press) {
    const { grid } = this.state;
    const point = this.camera.under(press);
    const within = (/** @type {string[]} */ hexes, /** @type {number} */ radius) =>
      hexes.some((hex) => distance(grid.pointOf(hex), point) < radius);
    // Until the player has chosen something to build, a tap in the middle of a hex asks about that hex.
    if (areTargetsFaint(this.state) && within(grid.hexes, HEX_MIDDLE)) return undefined;
    // A tap on a hex that is closed to the robber asks why, and must not pick its neighbour.
    if (within(closedHexes(this.state), HEX_SIZE)) return undefined;
    const pixels = press.pointerType === "touch" ? REACH.finger : REACH.mouse;
    return nearestTarget(grid, this.#offered, point, pixels / this.camera.scale);
  }

  /**
   * Handles a click near a corner or side while the player is choosing one. An illegal place is still sent to the
   * server, whose refusal explains why: the browser does not know the rules.
   * @param {string} hex
   * @param {MouseEvent} event
   */
  #clickNearPlace(hex, event) {
    const [sample] = this.#offered;
    if (!sample || areTargetsFaint(this.state) || shapeOf(sample.place) === "hex") return false;
    const { grid } = this.state;
    const point = this.camera.under(event);
    const places = (shapeOf(sample.place) === "side" ? SIDE_HOURS : CORNER_HOURS).map((hour) => `${hex}:${hour}`);
    const near = places.find((place) => distance(grid.pointOf(place), point) < 32);
    if (!near) return false;
    const target = this.#offered.find(({ place }) => grid.isSamePlace(place, near));
    if (target) this.#pick(target);
    else void this.state.host.play(`${sample.verb} ${near}`);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const spot = spotOf(event);
    const place = spot?.dataset.place;
    if (!spot || !place) return;
    const spots = /** @type {SVGElement[]} */ ([...(spot.parentElement?.children ?? [])]);
    const next = placeAfter(
      this.state.grid,
      spots.map((other) => other.dataset.place ?? ""),
      place,
      event.key,
    );
    const target = this.#target(place);
    if (next) spots.find((other) => other.dataset.place === next)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (target) this.#pick(target);
    else this.point(place === this.#pointed ? null : place);
    event.preventDefault();
    event.stopPropagation();
  }
}
