// The waiting room of an open table: who is seated, and the buttons to take a seat or add bots.

import { api } from "../api.js";
import { copyLink } from "../clipboard.js";
import { html } from "../dom.js";
import { ensureVisitor } from "../guest.js";
import { _, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { byId, visitor } from "../page.js";
import { attempt } from "../toast.js";
import { hasBlock } from "./blocked-players.js";
import { showPrompt } from "./board-host.js";
import { botTitle, endingReason, seatDetail, seatName, shield, tableSettings, resultTitle } from "./labels.js";

/** @import { Match } from "./contract.js" */

/**
 * @param {string} label
 * @param {string} kind
 * @param {() => Promise<unknown>} work
 */
function action(label, kind, work) {
  return html("button", { class: `button ${kind}`, onclick: attempt(work) }, label);
}

/** @param {Match} match */
async function join(match) {
  const known = visitor();
  await ensureVisitor();
  await api("POST", `matches/${match.id}/join/`);
  // The page and its sockets were opened anonymously, so reload them with the new guest's session.
  if (!known) location.reload();
}

/** @param {Match} match */
async function leave(match) {
  await api("POST", `matches/${match.id}/leave/`);
  location.assign("/");
}

function invitation() {
  const link = html("input", { id: "table-link", readonly: true, value: location.origin + location.pathname });
  const copy = () => copyLink(link.value);
  return html(
    "div",
    { class: "field" },
    html("label", { for: "table-link" }, _("Send this link to a friend")),
    html(
      "div",
      { class: "link-box" },
      link,
      html("button", { class: "button primary", onclick: copy }, icon("link"), _("Copy")),
    ),
  );
}

/** @param {Match} match */
function botChoice(match) {
  const fill = (/** @type {string} */ level) =>
    action(botTitle(level), "small", () => api("POST", `matches/${match.id}/bots/`, { level }));
  return html(
    "fieldset",
    {},
    html("legend", {}, _("Or fill the empty seats with bots")),
    html("div", { class: "row" }, ["easy", "normal", "hard"].map(fill)),
  );
}

/**
 * @param {Match} match
 * @returns {[string, (Node | false)[]]} The prompt, and what this visitor can do.
 */
function choices(match) {
  if (match.status !== "open") {
    return [
      resultTitle(match),
      [html("p", {}, endingReason(match)), html("a", { class: "button primary", href: "/" }, _("Back to the hall"))],
    ];
  }
  const me = visitor();
  const free = match.seats.some((seat) => seat.kind === "open");
  const missing = match.seats.filter((seat) => seat.kind === "open" || seat.kind === "invited").length;
  const waiting = ngettext("Waiting for one more player…", "Waiting for %(count)s more players…", missing);
  if (match.seat !== null) {
    const hosting = match.host === me?.name;
    const exit = action(hosting ? _("Close the table") : _("Leave the table"), "quiet", () => leave(match));
    return [waiting, [free && invitation(), hosting && !match.ladder && botChoice(match), exit]];
  }
  if (match.seats.some((seat) => seat.kind === "invited" && seat.name === me?.name)) {
    const answers = [
      action(_("Accept"), "primary large", () => join(match)),
      action(_("Decline"), "quiet", () => leave(match)),
    ];
    return [_("%(name)s challenges you.", { name: match.host ?? "" }), answers];
  }
  if (hasBlock(match)) {
    return [_("You cannot join this table."), [html("a", { class: "button", href: "/" }, _("Back to the hall"))]];
  }
  const next = encodeURIComponent(location.pathname);
  const logIn = !me && html("a", { class: "button", href: `/accounts/login/?next=${next}` }, _("Log in"));
  if (!free) return [waiting, [html("p", {}, _("The empty seats are kept for invited players.")), logIn]];
  if (match.ladder && (!me || me.guest)) {
    const signUp = html("a", { class: "button primary", href: `/accounts/signup/?next=${next}` }, _("Sign up"));
    return [_("A rated table needs an account."), [signUp, logIn]];
  }
  return [
    _("There is a seat for you at this table."),
    [action(me ? _("Take a seat") : _("Join as a guest"), "primary large", () => join(match)), logIn],
  ];
}

/** @param {Match} match */
export function drawWaitingRoom(match) {
  byId("waiting-room").hidden = Boolean(match.view);
  document.body.classList.toggle("no-board", !match.view);
  if (match.view) return;
  const [prompt, controls] = choices(match);
  showPrompt(prompt);
  const seats = match.seats.map((seat, number) =>
    html(
      "li",
      { class: seat.kind === "open" || seat.kind === "invited" ? "vacant" : null },
      shield(match, number),
      html("strong", {}, html("bdi", {}, seat.kind === "house" ? botTitle(seat.level) : seatName(match, number))),
      html("small", { class: "soft" }, seat.kind !== "house" && seatDetail(match, number)),
    ),
  );
  byId("waiting-settings").textContent = tableSettings(match);
  byId("waiting-seats").replaceChildren(...seats);
  byId("waiting-choices").replaceChildren(...controls.filter((control) => control !== false));
}
