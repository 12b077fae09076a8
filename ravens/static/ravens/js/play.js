// What a click on each thing does.

import { html } from "../../frontend/js/dom.js";
import { _ } from "../../frontend/js/i18n.js";
import { heldCards } from "./hand.js";
import { actionOf, flightWith, isLoki, turned } from "./moves.js";
import { whyNotAction, whyNotCard, whyNotNow } from "./reasons.js";
import { playedCards } from "./sheets.js";
import { stageOwn } from "./staging.js";

/** @import { Table } from "./table.js" */
/** @import { Choice } from "./types.js" */

/** @typedef {(table: Table, key: string) => void} Deed */

/**
 * @param {Table} table
 * @param {Choice} choice
 */
function choose(table, choice) {
  table.choice = choice;
  table.pointed = {};
  table.hint = null;
  table.draw();
}

/**
 * @param {Table} table
 * @param {string} move
 */
async function send(table, move) {
  const before = table.now.view;
  /** @type {Table["sent"][number]} */
  const entry = { move };
  table.sent.push(entry);
  table.coach?.watch(move);
  Object.assign(table, { choice: {}, pointed: {}, hint: null });
  entry.shown = stageOwn(table, before, move);
  const stored = await table.host.play(move);
  table.sent = table.sent.filter((other) => other !== entry);
  if (!stored) table.queued = [];
  table.draw(0);
  playQueued(table);
}

/**
 * Carries out the clicks that came while a move was under way, as far as they still make sense.
 * @param {Table} table
 */
function playQueued(table) {
  while (!table.sent.length && table.queued.length) {
    const key = table.queued.shift() ?? "";
    const { view, legal } = table.now;
    const held = heldCards(view, table.seat).findLast(({ card }) => card === key.split("#")[0]);
    if (!legal.includes("end")) table.queued = [];
    else if (key === "end") DEEDS.end(table, key);
    else if (held) DEEDS.card(table, held.key);
    table.draw();
  }
}

/**
 * @param {Table} table
 * @param {string} key
 * @returns {boolean} Whether the click has to wait for the server's answer to an earlier move.
 */
function waits(table, key) {
  const { view, legal } = table.now;
  if (!table.sent.length || legal.length) return false;
  if (view.phase === "play" && !table.queued.includes(key)) table.queued.push(key);
  table.draw();
  return true;
}

/**
 * The move that a card of the hand makes with no further choice.
 * @param {string[]} legal
 * @param {string} card
 */
export function moveWith(legal, card) {
  return legal.includes(`discard ${card}`) ? `discard ${card}` : flightWith(legal, card);
}

/**
 * @param {Table} table
 * @param {number} loki How many of the draws come from the Loki pile.
 */
function drawAll(table, loki) {
  const count = table.now.view.players[table.seat].to_draw;
  for (let drawn = 0; drawn < count; drawn++) send(table, drawn < count - loki ? "draw flight" : "draw loki");
}

/** @type {Record<string, Deed>} By the `data-do` of what was clicked. */
export const DEEDS = {
  card(table, held) {
    if (waits(table, held)) return;
    const { view, legal } = table.now;
    const card = held.split("#")[0];
    const move = moveWith(legal, card);
    const again = table.choice.held === held;
    // A finger can't hover, and a pair is dear: both get a preview first.
    if (move && (again || !(table.touched || move === `fly ${card} ${card}`))) send(table, move);
    else if (move) choose(table, { held, action: actionOf(move), move });
    else if (isLoki(card) && legal.includes("end")) choose(table, again ? {} : { held });
    else table.host.explain(whyNotCard(view, card, table.seat));
  },

  action(table, action) {
    const { view, legal } = table.now;
    if (!legal.some((move) => actionOf(move) === action)) table.host.explain(whyNotAction(view, action, table.seat));
    else choose(table, { held: table.choice.held, action, move: legal.includes(action) ? action : undefined });
  },

  target(table, key) {
    const target = table.targets.find((other) => other.key === key);
    if (target?.plays) send(table, target.plays);
    else if (target?.next) choose(table, target.next);
    else if (target?.refusal) table.host.explain(target.refusal);
  },

  pile(table, pile) {
    const { view, legal } = table.now;
    if (legal.includes(`draw ${pile}`)) send(table, `draw ${pile}`);
    else if (pile === "loki" && !view.players[table.seat].piles.loki) table.host.explain(_("Your Loki pile is empty."));
    else if (!table.sent.length) table.host.explain(whyNotNow(view, table.seat));
  },

  end(table) {
    if (waits(table, "end")) return;
    const { view, legal } = table.now;
    if (!legal.includes("end")) table.host.explain(whyNotNow(view, table.seat));
    else if (view.last_turn) choose(table, { action: "end", move: "end" });
    else send(table, "end");
  },

  confirm(table) {
    if (table.choice.move) send(table, table.choice.move);
    else table.host.explain(_("First choose one of the glowing places on the path."));
  },

  turn(table) {
    const { move } = table.choice;
    if (move) choose(table, { action: "lay", move: move.replace(/\S+$/, turned) });
    else table.host.explain(_("First choose one of the glowing places on the path."));
  },

  played(table) {
    const dialog = html("dialog", { class: "rv-played", "aria-labelledby": "rv-played-title", onclose: () => dialog.remove() },
      playedCards(table.host, table.now.view));
    document.body.append(dialog);
    dialog.showModal();
  },

  cancel: (table) => choose(table, {}),
  flights: (table) => drawAll(table, 0),
  mixed: (table) => drawAll(table, 1),

  dismiss(table) {
    table.coach?.dismiss();
    table.draw();
  },

  skip(table) {
    table.coach?.skip();
    table.draw();
  },
};
