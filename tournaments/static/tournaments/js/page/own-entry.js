// Where the visitor stands in the tournament, and the one thing to do about it.

import { confirmed } from "../../../frontend/js/dialog.js";
import { html } from "../../../frontend/js/dom.js";
import { ensureVisitor } from "../../../frontend/js/guest.js";
import { _, listOf } from "../../../frontend/js/i18n.js";
import { byId, visitor } from "../../../frontend/js/page.js";
import { nicknameField, saveTypedNickname } from "../../../frontend/js/site/nickname.js";
import { attempt } from "../../../frontend/js/toast.js";
import { hasEnded, tableOf } from "../labels.js";

/** @import { LiveTournament } from "../live-tournament.js" */
/** @import { Tournament } from "../types.js" */
/** @typedef {{sentence: string, actions: string[], match?: string | null}} Situation */

/**
 * @param {Tournament} tournament
 * @returns {Situation}
 */
function outsider({ you, ladder, access, for_bots, status, club }) {
  const isGuest = visitor()?.guest !== false;
  const mayEnter = you.state === "withdrawn" ? _("You have withdrawn.") : status === "running" ? _("You can still enter, from the next round on.") : "";
  const needsAccount = ladder || for_bots || "noGuests" in document.body.dataset;
  if (!visitor() && !you.obstacle && access === "club")
    return { sentence: _("This tournament is for the club’s members."), actions: ["login", "club"] };
  if (!visitor() && !you.obstacle && needsAccount)
    return { sentence: _("Entering this tournament needs an account."), actions: ["login"] };
  if (!you.obstacle) return { sentence: mayEnter, actions: visitor() ? ["join"] : ["nickname", "join", "login"] };
  const remedy = access === "club" && club && !you.reads_chat ? ["club"] : ladder && isGuest ? ["login"] : [];
  return { sentence: you.state === "withdrawn" ? `${mayEnter} ${you.obstacle}` : you.obstacle, actions: remedy };
}

/**
 * @param {Tournament} tournament
 * @returns {Situation}
 */
function situationOf(tournament) {
  const { you, rounds, standings, planned_rounds, final } = tournament;
  const round = rounds.at(-1);
  const table = tableOf(round, you.name);
  const isLast = rounds.length >= planned_rounds + Number(final);
  const mayWithdraw = you.state === "playing" && !isLast && !hasEnded(tournament) ? ["withdraw"] : [];
  if (table?.status === "running" && !table.players.find(({ name }) => name === you.name)?.left) {
    const names = listOf(table.players.map(({ name }) => name).filter((name) => name !== you.name));
    const seated = _("You are at table %(number)s with %(names)s.", { number: table.number, names });
    const remark = hasEnded(tournament) ? _("Your match goes on.") : you.state === "playing" ? "" : _("You are out of the rounds after this one.");
    const sentence = `${seated} ${remark}`.trim();
    const mayReturn = you.state === "withdrawn" && !you.obstacle ? ["join"] : [];
    return { sentence, actions: ["table", ...mayWithdraw, ...mayReturn], match: table.match };
  }
  if (hasEnded(tournament)) {
    const placed = standings.filter((line) => line.placed);
    const rank = tournament.status === "over" && placed.find(({ name }) => name === you.name)?.rank;
    const sentence = rank ? _("You finished at rank %(rank)s of %(count)s.", { rank, count: placed.length }) : "";
    return { sentence, actions: [] };
  }
  if (you.state === "paused" && !you.obstacle)
    return { sentence: _("You were away, so you sit out until you are back."), actions: ["back", "withdraw"] };
  if (you.state !== "playing") return outsider(tournament);
  if (isLast) return { sentence: _("You have played all your matches."), actions: [] };
  if (round && !round.over && round.byes.includes(you.name ?? ""))
    return { sentence: _("You have a bye in this round. It counts as a win."), actions: mayWithdraw };
  if (rounds.length >= planned_rounds) {
    const finalists = standings.filter(({ state }) => state === "playing").slice(0, tournament.seats);
    const outlook = finalists.some(({ name }) => name === you.name) ? _("As things stand, you are one of them.") : _("As things stand, you are not one of them.");
    const sentence = `${_("The best %(count)s who are still in play the final.", { count: tournament.seats })} ${outlook}`;
    return { sentence, actions: mayWithdraw };
  }
  return { sentence: _("You are in. You will be called to your table on any page of this site."), actions: mayWithdraw };
}

/**
 * @param {LiveTournament} live
 * @param {Situation} situation
 * @returns {Record<string, () => Node | false>}
 */
function controls(live, { match }) {
  const join = async () => {
    const isNew = !visitor();
    await ensureVisitor();
    await saveTypedNickname();
    await live.act("join/");
    // The page's socket was opened for a visitor, and would bring no call to a table.
    if (isNew) location.reload();
  };
  const withdraw = async () => {
    // This button takes the place of "Enter", so it asks even before the start.
    const consequence = live.data.rounds.length
      ? _("You keep your results, and get no further table. A running match goes on.")
      : _("You can enter again while there is room.");
    if (await confirmed(_("Drop out of the tournament?"), consequence, _("Drop out"))) await live.act("withdraw/");
  };
  const login = `/accounts/login/?next=${encodeURIComponent(location.pathname)}`;
  return {
    table: () => html("a", { class: "button primary large", href: `/matches/${match}/` }, _("Go to your table")),
    nickname: () => nicknameField(join),
    join: () => html("button", { class: "button primary large", onclick: attempt(join) }, visitor() ? _("Enter") : _("Enter as a guest")),
    back: () => html("button", { class: "button primary large", onclick: attempt(join) }, _("I am back")),
    withdraw: () => html("button", { class: "button", onclick: attempt(withdraw) }, _("Drop out")),
    login: () => html("a", { class: "button", href: login }, _("Log in")),
    club: () => html("a", { class: "button", href: `/clubs/${live.data.club?.id}/` }, _("Go to the club")),
  };
}

/** @param {LiveTournament} live */
export function showOwnEntry(live) {
  const root = byId("own-entry");
  let shown = "";
  live.watch((tournament) => {
    const situation = situationOf(tournament);
    // Redrawing for somebody else's change would take the focus from the nickname that is being typed.
    if (shown === (shown = JSON.stringify(situation))) return;
    const hadFocus = root.contains(document.activeElement);
    const build = controls(live, situation);
    const sentence = html("p", { tabindex: -1 }, situation.sentence);
    root.replaceChildren(sentence, html("div", { class: "row" }, situation.actions.map((name) => build[name]())));
    root.hidden = !situation.sentence && !situation.actions.length;
    if (hadFocus) sentence.focus({ preventScroll: true });
  });
}
