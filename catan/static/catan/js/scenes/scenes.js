// How each event is shown.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, dice, icon, sprite } from "../art.js";
import { spread, sum } from "../cards.js";
import { pointOf } from "../geometry.js";
import { CARD_NAMES } from "../text/names.js";
import { rich, seatTag } from "../text/rich.js";
import { CATASTROPHE_SCENES, herald } from "./catastrophe.js";

/** @import {Cards, GameEvent} from "../types.js" */
/** @import {Spot, Stage} from "./stage.js" */

/**
 * `commit` applies the event to the table; if a scene never calls it, that happens when the scene ends.
 * @typedef {(stage: Stage, event: GameEvent, commit: () => void) => Promise<unknown> | void} Scene
 */

/** @param {Cards} cards @param {Spot} from @param {Spot} to */
const passing = (cards, from, to) => spread(cards).map((name) => ({ name, from, to }));

/** A scene in which cards change hands. @param {(event: GameEvent) => ReturnType<typeof passing>} cardsOf @returns {Scene} */
const flight = (cardsOf) => (stage, event) => {
  stage.table.host.sound("card");
  return stage.fly(cardsOf(event));
};

/** @param {Stage} stage @param {Element} art @param {string} title @param {number} seat */
function proclaim(stage, art, title, seat) {
  return herald(stage, html("div", {}, art, html("b", {}, title), rich(seatTag(seat), stage.table.host)), 1200);
}

/** New land grows out of its hex. @type {Scene} */
function grow(stage, { hex, type }, commit) {
  commit();
  stage.table.host.sound("magic");
  stage.move(stage.tile(hex), { scale: [type === "reclaim" ? 0.1 : 0.7, 1.06, 1], opacity: [0.2, 1, 1] }, 800);
  stage.light(hex, "spared", 1200);
  if (type !== "reclaim")
    stage.effect(hex, sprite(type), { translate: ["0 -110px", "0 -30px", "0 -30px"], opacity: [0, 1, 0] }, 1000);
  return stage.wait(1000);
}

/** An answer stays long enough to be read. @type {Scene} */
function speak(stage, _event, commit) {
  commit();
  return stage.wait(350);
}

/** @type {Record<string, Scene>} */
const SCENES = {
  ...CATASTROPHE_SCENES,
  turn: (stage) => stage.report.hideIfRead(),
  async roll(stage, event, commit) {
    stage.report.hideIfRead();
    stage.table.host.sound("dice");
    commit();
    const { host } = stage.table;
    if (stage.pace) host.prompt(_("%(name)s rolls %(dice)s.", { name: host.name(event.seat), dice: sum(event.dice) }));
    for (const die of stage.root.querySelectorAll(".ct-roll .ct-die"))
      stage.move(die, { rotate: ["-360deg", "0deg"], scale: [0.6, 1.2, 1] }, 450);
    await herald(stage, html("div", {}, dice(event.dice), html("b", {}, sum(event.dice))), 850, "-200deg");
  },
  async produce(stage, { number, gains, blocked }) {
    const { view, host, seat: me } = stage.table;
    for (const [hex, tile] of Object.entries(view.hexes)) {
      if (number && tile.chip === number) stage.light(hex, hex === view.robber ? "struck" : "paying", 1200);
    }
    if (blocked.length) stage.move(stage.piece("robber", blocked[0].hex), { scale: [1, 1.35, 1, 1.35, 1] }, 800);
    const cards = gains.flatMap((/** @type {GameEvent} */ { seat, hex, resource, count }) =>
      passing({ [resource]: count }, hex, seat),
    );
    await (cards.length ? stage.fly(cards) : stage.wait(300));
    if (gains.some((/** @type {GameEvent} */ gain) => gain.seat === me)) host.sound("gain");
  },
  take: flight(({ seat, cards }) => passing(cards, "bank", seat)),
  plenty: flight(({ seat, cards }) => passing(cards, "bank", seat)),
  discard: flight(({ seat, cards }) => passing(cards, seat, "bank")),
  bank: flight(({ seat, give, get }) => [...passing(give, seat, "bank"), ...passing(get, "bank", seat)]),
  trade: flight(({ seat, partner, give, get }) => [...passing(give, seat, partner), ...passing(get, partner, seat)]),
  steal: flight(({ seat, victim, resource }) => [{ name: resource ?? "resource", from: victim, to: seat }]),
  monopoly: flight(({ seat, resource, taken }) =>
    taken.flatMap((/** @type {number} */ count, /** @type {number} */ victim) =>
      passing({ [resource]: count }, victim, seat),
    ),
  ),
  buy(stage, event, commit) {
    commit();
    stage.table.host.sound("card");
    if (event.card) return proclaim(stage, card(event.card), CARD_NAMES[event.card], event.seat);
    return stage.fly([{ name: "development", from: "bank", to: event.seat }]);
  },
  play(stage, event, commit) {
    commit();
    stage.table.host.sound("magic");
    return proclaim(stage, card(event.card), CARD_NAMES[event.card], event.seat);
  },
  robber(stage, { hex, from }, commit) {
    commit();
    const end = pointOf(hex);
    const start = from ? pointOf(from) : { x: end.x, y: end.y - 200 };
    const [x, y] = [start.x - end.x, start.y - end.y];
    stage.move(stage.piece("robber", hex), { translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2 - 60}px`, "0 0"] }, 550);
    return stage.wait(550);
  },
  build(stage, { piece, at }, commit) {
    commit();
    stage.table.host.sound("build");
    stage.move(stage.piece(piece, at), { scale: [2, 0.9, 1], opacity: [0.4, 1, 1] }, 420);
    return stage.wait(450);
  },
  offer: speak,
  accept: speak,
  decline: speak,
  counter: speak,
  longest_road: (stage, { seat }) =>
    seat === null ? undefined : proclaim(stage, icon("roadbuilding", "ct-emblem"), _("Longest road"), seat),
  largest_army: (stage, { seat }) => proclaim(stage, icon("knight", "ct-emblem"), _("Largest army"), seat),
  irrigate: grow,
  afforest: grow,
  reclaim: grow,
};

/** Shows the events that the player's own move is sure to have, which the table holds already. @param {Stage} stage @param {GameEvent[]} events */
export function foreshow(stage, events) {
  stage.hurried = false;
  if (!stage.table.view.threat) stage.report.hide();
  for (const event of events) void SCENES[event.type]?.(stage, event, () => {});
}

/** @param {Stage} stage @param {GameEvent[]} events @param {import("../types.js").Match} after */
export async function perform(stage, events, after) {
  const { table } = stage;
  const [sent] = table.pending;
  // The event of a turn's end names the next seat, not the one that moved.
  const own = sent && (sent.move === "end" || events[0]?.seat === table.seat);
  const shown = own ? sent.events.filter(({ type }, index) => type === events[index]?.type).length : 0;
  if (own) table.pending = table.pending.slice(1);
  // While several seats are to act, the others' moves must not take the player's buttons away.
  table.watching = Boolean(own) || !table.match.legal.length || after.view.phase !== table.match.view.phase;
  table.confirmed = table.match.view;
  if (shown) table.commit(events.slice(0, shown));
  for (const event of events.slice(shown)) {
    let done = false;
    const commit = () => {
      if (!done) table.commit([event]);
      done = true;
    };
    await SCENES[event.type]?.(stage, event, commit);
    commit();
  }
  stage.hurried = false;
}
