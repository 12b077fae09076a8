// The clickable targets on the path while a move is being composed, and the effect of clicking each.

import { _ } from "../../../frontend/js/i18n.js";
import { journeyOf, turned } from "../moves.js";
import { cardName, moveInWords } from "../text/names.js";
import { whyNotLand } from "../text/reasons.js";
import { laidLoop, laneOf, loopSpot, rowSpot, spaceSpot } from "./geometry.js";

/** @import { Choice, LoopCard, RowCard, Side, Target, View } from "../types.js" */

/** @type {Side[]} */
const SIDES = ["north", "south"];

/**
 * @param {RowCard} card
 * @param {number} column
 */
export function rowLabel(card, column) {
  return _("Card %(column)s: %(land)s", { column, land: cardName(`${card.north}/${card.south}`) });
}

/** @param {LoopCard} loop */
export function loopLabel({ side, column, near, far }) {
  const values = { column, land: cardName(`${near}/${far}`) };
  return side === "north"
    ? _("Loop north of card %(column)s: %(land)s", values)
    : _("Loop south of card %(column)s: %(land)s", values);
}

/**
 * Returns the choice after clicking a row card, or undefined if no legal move continues that way.
 * @param {string[]} legal
 * @param {Choice} choice
 * @param {number} column
 * @returns {Choice | undefined}
 */
function afterTouching(legal, { held, action, column: first }, column) {
  if (column === first) return { held, action };
  if (action === "swap" && first) {
    const move = `swap ${Math.min(first, column)} ${Math.max(first, column)}`;
    return legal.includes(move) ? { held, action, column: first, move } : undefined;
  }
  const move = legal.find((text) => text.startsWith(`${action} `) && text.split(" ").includes(`${column}`));
  if (!move) return undefined;
  return action === "swap" || action === "slide" ? { held, action, column } : { held, action, move };
}

/**
 * @param {View} view
 * @param {string[]} legal
 * @param {Choice} choice
 * @param {string} action
 * @returns {Target[]}
 */
function landTargets(view, legal, choice, action) {
  const named = choice.move?.split(" ") ?? [];
  /** @type {Target[]} */
  const targets = [];
  view.row.forEach((card, index) => {
    if (!card) return;
    const column = index + 1;
    const next = afterTouching(legal, choice, column);
    const chosen = column === choice.column || named.includes(`${column}`);
    const refusal = next ? undefined : whyNotLand(card, action);
    const slid = SIDES.find((side) => choice.move === `slide ${column} ${side}`) ?? card.slid;
    const [spot, label] = [rowSpot({ ...card, slid }, column), rowLabel(card, column)];
    targets.push({ key: `card ${column}`, spot, look: "card", label, chosen, next, refusal });
    if (action !== "slide" || column !== choice.column) return;
    for (const side of SIDES) {
      const move = `slide ${column} ${side}`;
      targets.push({
        key: move,
        spot: { column, lane: laneOf(side, 1), long: 1, wide: 1 },
        look: side,
        label: moveInWords(view, move, view.turn),
        chosen: move === choice.move,
        ...(legal.includes(move) ? { next: { ...choice, move } } : { refusal: whyNotLand(card, action) }),
      });
    }
  });
  const loops = view.loops.map((loop) => {
    const move = `${action} ${loop.name}`;
    return /** @type {Target} */ ({
      key: `loop ${loop.name}`,
      spot: loopSpot(loop),
      look: "card",
      label: loopLabel(loop),
      chosen: move === choice.move,
      ...(legal.includes(move) ? { next: { ...choice, move } } : { refusal: whyNotLand(loop, action) }),
    });
  });
  return [...targets, ...loops];
}

/**
 * Returns a slot for each place where the drawn card can go. Clicking the chosen slot again rotates the card.
 * @param {View} view
 * @param {string[]} legal
 * @param {Choice} choice
 * @returns {Target[]}
 */
function loopTargets(view, legal, choice) {
  const land = choice.move?.split(" ")[3] ?? view.you?.drawn ?? "";
  return legal
    .filter((move) => move.endsWith(` ${land}`))
    .map((move) => {
      const loop = laidLoop(view, move);
      const chosen = move === choice.move;
      return {
        key: `lay ${loop.side} ${loop.column}`,
        spot: { ...loopSpot(loop), long: 1 },
        look: "slot",
        label: moveInWords(view, move, view.turn),
        chosen,
        next: { action: "lay", move: chosen ? move.replace(land, turned(land)) : move },
      };
    });
}

/**
 * @param {View} view
 * @param {string[]} legal
 * @param {Choice} choice
 * @returns {Target[]}
 */
export function targetsOf(view, legal, choice) {
  const { action } = choice;
  if (!legal.length) return [];
  if (view.phase === "loop") return loopTargets(view, legal, choice);
  if (action && ["rotate", "remove", "swap", "slide"].includes(action)) return landTargets(view, legal, choice, action);
  const move = choice.held ? choice.move : legal.find((text) => /^fly \w+$/.test(text));
  const journey = move && journeyOf(view, move, view.turn);
  if (!journey) return [];
  const label = moveInWords(view, move, view.turn);
  return [{ key: "landing", spot: spaceSpot(journey.to, journey.raven), look: "landing", label, plays: move }];
}

/**
 * Returns the positions of the land cards that a move affects, to highlight a hint.
 * @param {View} view
 * @param {string} move
 */
export function spotsOf(view, move) {
  const [action, ...words] = move.split(" ");
  if (action === "lay") return [loopSpot(laidLoop(view, move))];
  return [
    ...view.row.flatMap((card, index) => (words.includes(`${index + 1}`) ? [rowSpot(card, index + 1)] : [])),
    ...view.loops.filter(({ name }) => words.includes(name)).map(loopSpot),
  ];
}
