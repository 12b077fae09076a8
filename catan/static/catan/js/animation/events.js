// The animation for each type of event.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, dice, icon, sprite } from "../art.js";
import { spread, sum } from "../cards.js";
import { CARD_NAMES } from "../text/names.js";
import { rich, seatTag } from "../text/rich.js";
import { CATASTROPHE_ANIMATIONS, showBanner } from "./catastrophe.js";

/** @import { Cards, GameEvent } from "../types.js" */
/** @import { Spot, Animator } from "./animator.js" */

/**
 * `commit` applies the event to the board's state. If the animation does not call it, it is called when the animation
 * ends. `events` are all those of the same move.
 * @typedef {(animator: Animator, event: GameEvent, commit: () => void, events: GameEvent[]) => Promise<unknown> | void}
 *   EventAnimation
 */

/** @param {Cards} cards @param {Spot} from @param {Spot} to */
const cardTransfers = (cards, from, to) => spread(cards).map((name) => ({ name, from, to }));

/**
 * Returns an animation in which cards change hands.
 * @param {(event: GameEvent) => ReturnType<typeof cardTransfers>} cardsOf
 * @returns {EventAnimation}
 */
const flight = (cardsOf) => (animator, event) => {
  animator.state.host.sound("card");
  return animator.fly(cardsOf(event));
};

/** @param {Animator} animator @param {Element} art @param {string} title @param {number} seat */
function showSeatBanner(animator, art, title, seat) {
  return showBanner(
    animator,
    html("div", {}, art, html("b", {}, title), rich(seatTag(seat), animator.state.host)),
    1200,
  );
}

/**
 * Animates a new or improved tile growing in its hex.
 * @type {EventAnimation}
 */
function grow(animator, { hex, type }, commit) {
  commit();
  animator.state.host.sound("magic");
  animator.move(animator.tile(hex), { scale: [type === "reclaim" ? 0.1 : 0.7, 1.06, 1], opacity: [0.2, 1, 1] }, 800);
  animator.light(hex, "spared", 1200);
  if (type !== "reclaim")
    animator.effect(hex, sprite(type), { translate: ["0 -110px", "0 -30px", "0 -30px"], opacity: [0, 1, 0] }, 1000);
  return animator.wait(1000);
}

/**
 * Pauses so that an offer or an answer can be read.
 * @type {EventAnimation}
 */
function pauseForReading(animator, _event, commit) {
  commit();
  return animator.wait(350);
}

/** @type {Record<string, EventAnimation>} */
const ANIMATIONS = {
  ...CATASTROPHE_ANIMATIONS,
  turn: (animator) => animator.report.hideCurrentIfRead(),
  async roll(animator, event, commit) {
    animator.report.hideCurrentIfRead();
    animator.status.line = null;
    animator.state.host.sound("dice");
    commit();
    const { host } = animator.state;
    if (animator.pace)
      host.prompt(_("%(name)s rolls %(dice)s.", { name: host.name(event.seat), dice: sum(event.dice) }));
    for (const die of animator.root.querySelectorAll(".ct-roll .ct-die"))
      animator.move(die, { rotate: ["-360deg", "0deg"], scale: [0.6, 1.2, 1] }, 450);
    await showBanner(animator, html("div", {}, dice(event.dice), html("b", {}, sum(event.dice))), 850, "-200deg");
  },
  async produce(animator, { number, gains, blocked }) {
    const { view, host, seat: me } = animator.state;
    for (const [hex, tile] of Object.entries(view.hexes)) {
      if (number && tile.chip === number) animator.light(hex, hex === view.robber ? "struck" : "paying", 1200);
    }
    if (blocked.length) animator.move(animator.piece("robber", blocked[0].hex), { scale: [1, 1.35, 1, 1.35, 1] }, 800);
    const cards = gains.flatMap((/** @type {GameEvent} */ { seat, hex, resource, count }) =>
      cardTransfers({ [resource]: count }, hex, seat),
    );
    await (cards.length ? animator.fly(cards) : animator.wait(300));
    if (gains.some((/** @type {GameEvent} */ gain) => gain.seat === me)) host.sound("gain");
  },
  take: flight(({ seat, cards }) => cardTransfers(cards, "bank", seat)),
  plenty: flight(({ seat, cards }) => cardTransfers(cards, "bank", seat)),
  discard: flight(({ seat, cards }) => cardTransfers(cards, seat, "bank")),
  bank: flight(({ seat, give, get }) => [...cardTransfers(give, seat, "bank"), ...cardTransfers(get, "bank", seat)]),
  trade: flight(({ seat, partner, give, get }) => [
    ...cardTransfers(give, seat, partner),
    ...cardTransfers(get, partner, seat),
  ]),
  steal: flight(({ seat, victim, resource }) => [{ name: resource ?? "resource", from: victim, to: seat }]),
  monopoly: flight(({ seat, resource, taken }) =>
    taken.flatMap((/** @type {number} */ count, /** @type {number} */ victim) =>
      cardTransfers({ [resource]: count }, victim, seat),
    ),
  ),
  buy(animator, event, commit) {
    commit();
    animator.state.host.sound("card");
    if (event.card) return showSeatBanner(animator, card(event.card), CARD_NAMES[event.card], event.seat);
    return animator.fly([{ name: "development", from: "bank", to: event.seat }]);
  },
  play(animator, event, commit) {
    commit();
    animator.state.host.sound("magic");
    return showSeatBanner(animator, card(event.card), CARD_NAMES[event.card], event.seat);
  },
  robber(animator, { hex, from }, commit) {
    commit();
    const { grid } = animator.state;
    const end = grid.pointOf(hex);
    const start = from ? grid.pointOf(from) : { x: end.x, y: end.y - 200 };
    const [x, y] = [start.x - end.x, start.y - end.y];
    animator.move(
      animator.piece("robber", hex),
      { translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2 - 60}px`, "0 0"] },
      550,
    );
    return animator.wait(550);
  },
  build(animator, { piece, at }, commit) {
    commit();
    animator.state.host.sound("build");
    animator.move(animator.piece(piece, at), { scale: [2, 0.9, 1], opacity: [0.4, 1, 1] }, 420);
    return animator.wait(450);
  },
  offer: pauseForReading,
  accept: pauseForReading,
  decline: pauseForReading,
  counter: pauseForReading,
  longest_road: (animator, { seat }) =>
    seat === null ? undefined : showSeatBanner(animator, icon("roadbuilding", "ct-emblem"), _("Longest road"), seat),
  largest_army: (animator, { seat }) => showSeatBanner(animator, icon("knight", "ct-emblem"), _("Largest army"), seat),
  irrigate: grow,
  afforest: grow,
  reclaim: grow,
};

/**
 * Animates the predicted events of the player's own move. The board's state already includes them.
 * @param {Animator} animator
 * @param {GameEvent[]} events
 */
export function animatePredicted(animator, events) {
  animator.skipping = false;
  for (const event of events) void ANIMATIONS[event.type]?.(animator, event, () => {}, events);
}

/** @param {Animator} animator @param {GameEvent[]} events @param {import("../types.js").Match} after */
export async function animateEvents(animator, events, after) {
  const { state } = animator;
  const [sent] = state.pending;
  // The `end` move needs a special case, because its first event names the next seat and not the mover.
  const own = sent && (sent.move === "end" || events[0]?.seat === state.seat);
  const shown = own ? sent.events.filter(({ type }, index) => type === events[index]?.type).length : 0;
  if (own) state.pending = state.pending.slice(1);
  // When several seats act at once, animating another seat's move must not disable this player's buttons.
  state.animating = Boolean(own) || !state.match.legal.length || after.view.phase !== state.match.view.phase;
  state.confirmed = state.match.view;
  if (shown) state.commit(events.slice(0, shown));
  for (const event of events.slice(shown)) {
    let done = false;
    const commit = () => {
      if (!done) state.commit([event]);
      done = true;
    };
    await ANIMATIONS[event.type]?.(animator, event, commit, events);
    commit();
  }
  animator.skipping = false;
}
