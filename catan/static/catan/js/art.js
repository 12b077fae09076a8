// Loads the sprites in art/, and builds icons, pieces, dice and cards from them.

import { html, svg } from "../../frontend/js/dom.js";
import { dotsOf } from "./geometry.js";

/** @import { Attributes, Child } from "../../frontend/js/dom.js" */

/** Each seat has a shape as well as a colour: circle, triangle, square, diamond, cross or bow tie. */
const MARKS = [
  "M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0",
  "M0-10 11 9h-22z",
  "M-8-8H8V8H-8z",
  "M0-11 11 0 0 11-11 0z",
  "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z",
  "M-10-9 0-2.5 10-9V9L0 2.5-10 9z",
];
/**
 * Where the seat's shape is drawn on each kind of piece.
 * @type {Record<string, string[]>}
 */
const MARK_PLACES = {
  settlement: ["translate(0 9) scale(1.25)"],
  city: ["translate(-26 12) scale(1.1)"],
  road: ["translate(-15) scale(.52)", "translate(15) scale(.52)"],
  dike: ["scale(.8)"],
};
/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {Promise<void> | null} */
let loading = null;

async function addSprites() {
  const sheets = ["terrain", "pieces", "cards", "emblems"].map(async (name) => {
    const response = await fetch(new URL(`../art/${name}.svg`, import.meta.url));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  });
  document.body.append(html("div", { class: "ct-sprites", "aria-hidden": true }, await Promise.all(sheets)));
}

/** Adds the sprites to the page once, so that later drawing never waits for the network. */
export function loadArt() {
  return (loading ??= addSprites().catch((error) => {
    loading = null;
    throw error;
  }));
}

/** @param {string} name @param {Attributes} [attributes] */
export const sprite = (name, attributes = {}) => svg("use", { href: `#ct-${name}`, ...attributes });

/** @param {string} classes @param {...(Child | Child[])} drawing Within ±50 of the origin. */
export function picture(classes, ...drawing) {
  return svg("svg", { class: `ct-icon ${classes}`, viewBox: "-50 -50 100 100", "aria-hidden": true }, ...drawing);
}

/** @param {string} name */
export const icon = (name, classes = "") => picture(classes, sprite(name));

/** @param {number} seat */
export function seatMark(seat) {
  return picture(`ct-seat-${seat}`, svg("path", { d: MARKS[seat], class: "ct-seat-mark", transform: "scale(4.4)" }));
}

/** @param {string} kind A settlement, city, road or dike. @param {number} seat */
export function piece(kind, seat) {
  const marks = MARK_PLACES[kind].map((transform) => svg("path", { d: MARKS[seat], class: "ct-mark", transform }));
  return svg("g", { class: `ct-seat-${seat}` }, sprite(kind), marks);
}

/** @param {string} kind @param {number} seat */
export function pieceIcon(kind, seat) {
  const transform = { road: "rotate(-35) scale(1.2 1.45)", dike: "rotate(-35)" }[kind] ?? "scale(.94)";
  return picture("", svg("g", { transform }, piece(kind, seat)));
}

/**
 * Draws a number chip, with a dot for each of the 36 rolls that give its number.
 * @param {number} number
 */
export function chip(number) {
  const dots = dotsOf(number);
  return svg(
    "g",
    { class: `ct-chip${dots === 5 ? " ct-hot" : ""}` },
    svg("circle", { r: 35, cy: 3, class: "ct-chip-edge" }),
    svg("circle", { r: 34, class: "ct-chip-face" }),
    svg("text", { y: 9 }, number),
    Array.from({ length: dots }, (_, index) => svg("circle", { r: 3.2, cx: (index - (dots - 1) / 2) * 8.4, cy: 19 })),
  );
}

/** @param {number} number */
export const chipIcon = (number) => picture("", svg("g", { transform: "scale(1.3)" }, chip(number)));

/** @param {number} face */
export function die(face, classes = "") {
  return picture(
    `ct-die ${classes}`,
    svg("rect", { x: -46, y: -42, width: 92, height: 90, rx: 20, class: "ct-die-edge" }),
    svg("rect", { x: -46, y: -48, width: 92, height: 88, rx: 20, class: "ct-die-face" }),
    PIPS[face - 1].map((cell) =>
      svg("circle", { r: 9, cx: ((cell % 3) - 1) * 23, cy: Math.floor(cell / 3) * 22 - 26 }),
    ),
  );
}

/** @param {number[]} faces */
export const dice = (faces) => html("span", { class: "ct-dice" }, die(faces[0]), die(faces[1], "ct-red"));

/**
 * @param {string} name A resource, a development card, "any", or a back: "resource" or "development".
 * @param {number | null} [count] Shown in a corner.
 */
export function card(name, count = null) {
  const badge = count !== null && html("b", { class: "ct-count" }, count);
  return html("span", { class: `ct-card ct-card-${name}`, "aria-hidden": true }, icon(name), badge);
}

/** @param {string[]} names */
export const cardRow = (names) =>
  html(
    "span",
    { class: "ct-cards" },
    names.map((name) => card(name)),
  );
