// The rows in the front page's lists of matches and queues.

import { api } from "../api.js";
import { html } from "../dom.js";
import { ensureVisitor } from "../guest.js";
import { _, listOf, ngettext } from "../i18n.js";
import { duration } from "../match/clocks.js";
import { botTitle, characterTitle, clockTitle, ratingOf, tableSettings } from "../match/labels.js";
import { differences, tableTitle } from "../new-table/games.js";
import { visitor } from "../page.js";
import { isChallenge, isMyTurn, mayReturn, updateMyMatches } from "../site/my-matches.js";
import { goToMatch } from "../site/notifications.js";
import { joinQueue } from "../site/queue.js";
import { attempt } from "../toast.js";
import { isGeneratedName } from "../site/nickname.js";

/** @import { Match } from "../match/contract.js" */
/** @import { Game } from "../new-table/games.js" */

/** @param {Match} match */
function otherPlayerNames(match) {
  const others = match.seats.filter(
    (seat, number) => number !== match.seat && seat.name && seat.name !== visitor()?.name,
  );
  const bots = others
    .filter((seat) => seat.kind === "house")
    .map(({ character, level }) => (character ? `${characterTitle(character)} (${botTitle(level)})` : botTitle(level)));
  const people = others
    .filter((seat) => seat.kind !== "house")
    .map((seat) => {
      const detail = seat.kind === "guest" && !isGeneratedName(seat.name) ? _("Guest") : ratingOf(seat);
      return detail ? `${seat.name} (${detail})` : `${seat.name}`;
    });
  return listOf([...people, ...bots]);
}

/** @param {Match} match */
function headline(match) {
  if (isChallenge(match) && match.rematch_of) return _("%(name)s offers a rematch.", { name: match.host ?? "" });
  if (isChallenge(match)) return _("%(name)s challenges you.", { name: match.host ?? "" });
  if (match.seat === null) return otherPlayerNames(match);
  return otherPlayerNames(match) ? _("With %(names)s", { names: otherPlayerNames(match) }) : _("Your table");
}

/** @param {Match} match */
function state(match) {
  if (match.status === "open" && !isChallenge(match)) {
    const taken = match.seats.filter((seat) => !["open", "invited"].includes(seat.kind)).length;
    return html("span", { class: "badge" }, _("%(taken)s of %(seats)s seated", { taken, seats: match.seats.length }));
  }
  if (match.status !== "running") return null;
  if (match.paused) return html("span", { class: "badge" }, _("Paused"));
  if (match.seat === null) return html("span", { class: "badge ember" }, _("Live"));
  if (!isMyTurn(match)) return null;
  const { remaining } = match.clocks[match.seat];
  return html(
    "span",
    { class: "badge gold" },
    _("Your turn"),
    remaining !== null && remaining > 7200 && ` · ${duration(remaining)}`,
  );
}

/** @param {Match} match */
function controls(match) {
  const url = `/matches/${match.id}/`;
  const link = (/** @type {string} */ label, kind = "", href = url) => [
    html("a", { class: `button small ${kind}`, href }, label),
  ];
  const join = attempt(async () => {
    await ensureVisitor();
    await api("POST", `matches/${match.id}/join/`);
    goToMatch(match.id);
  });
  if (isChallenge(match)) {
    const decline = attempt(async () => updateMyMatches([await api("POST", `matches/${match.id}/leave/`)]));
    return [
      html("button", { class: "button small primary", onclick: join }, _("Accept")),
      html("button", { class: "button small", onclick: decline }, _("Decline")),
    ];
  }
  if (match.status === "over") return link(_("Replay"), "", `${url}replay/`);
  if (match.seat !== null) return isMyTurn(match) ? link(_("Play"), "primary") : link(_("Return"));
  if (mayReturn(match)) {
    const takeBack = attempt(async () => goToMatch((await api("POST", `matches/${match.id}/return/`)).id));
    return [html("button", { class: "button small primary", onclick: takeBack }, _("Take my seat back"))];
  }
  if (match.status === "running") return link(_("Watch"));
  // Guests cannot join a rated table, so link to its page, which explains why.
  if (match.ladder && visitor()?.guest !== false) return link(_("Have a look"));
  return [html("button", { class: "button small primary", onclick: join }, _("Join"))];
}

/**
 * @param {Match} match
 * @param {Record<string, Game>} games
 */
export function matchRow(match, games) {
  const game = games[match.game];
  const title = tableTitle(game, match.options, match.seats.length);
  const rules = differences(game, match.options).filter((label) => !title.endsWith(label));
  return html(
    "li",
    { "data-match": match.id, "data-meaning": match.id },
    html("img", { src: game.cover, alt: "" }),
    html(
      "span",
      { class: "grow" },
      html("span", {}, html("strong", {}, headline(match)), " ", state(match)),
      html("small", { class: "soft" }, `${title} · ${tableSettings(match)}`),
      rules.length > 0 &&
        html("span", { class: "match-rules" }, rules.map((label) => html("span", { class: "badge" }, label))),
    ),
    html("span", { class: "row" }, controls(match)),
  );
}

/**
 * @param {{ladder: string, clock: "quick" | "standard" | "daily", waiting: number}} queue
 * @param {{queue_title: string, cover: string}} card
 */
export function queueRow({ ladder, clock, waiting }, { queue_title: title, cover }) {
  const words = ngettext(
    "%(count)s player is looking for a ranked game",
    "%(count)s players are looking for a ranked game",
    waiting,
  );
  return html(
    "li",
    { "data-waiting": `${ladder} ${clock}`, "data-meaning": `${ladder} ${clock}` },
    html("img", { src: cover, alt: "" }),
    html(
      "span",
      { class: "grow" },
      html("strong", {}, words),
      html("small", { class: "soft" }, `${title} · ${clockTitle({ name: clock, move: null, reserve: null })}`),
    ),
    html("button", { class: "button small primary", onclick: attempt(() => joinQueue(ladder, clock)) }, _("Join")),
  );
}

/**
 * Replaces a list's rows. Unchanged rows keep their elements, so that a refresh loses neither the focus nor a click.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function updateList(list, rows) {
  const old = [...list.children];
  const wanted = rows.map((row) => old.find((other) => other.isEqualNode(row)) ?? row);
  for (const row of old) if (!wanted.includes(row)) row.remove();
  wanted.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
}
