// The waiting room of an open table: who is seated, and the buttons to take a seat or add bots.

import { api } from "../api.js";
import { copyLink } from "../clipboard.js";
import { html } from "../dom.js";
import { ensureVisitor } from "../guest.js";
import { _, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { watchNoticesHere } from "../inbox/alerts.js";
import { byId, visitor } from "../page.js";
import { nicknameButton, nicknameField, saveTypedNickname } from "../site/nickname.js";
import { hasBlock } from "./blocked-players.js";
import { showPrompt } from "./board-host.js";
import { action, botChoice, closeSeatChoice, departures, seatButton, startButton } from "./empty-seats.js";
import { endingReason, resultTitle } from "./ending.js";
import { seatDetail, seatName, shield, tableSettings } from "./labels.js";
import { textsOf } from "./phrases.js";

/** @import { InboxNotice } from "../inbox/unread.js" */
/** @import { Match } from "./contract.js" */

/** The seats and the prompt already show these. The waiting room writes out any other notice about its table. */
const SHOWN_BY_SEATS = ["invited", "joined", "declined"];

const news = html("div", { class: "waiting-news", role: "status" });
/** @type {string[]} */
let told = [];
/** @type {string[]} */
let departed = [];

function drawNews() {
  const sentences = [...new Set([...departed, ...told])];
  if (news.textContent === sentences.join("")) return;
  news.replaceChildren(...sentences.map((sentence) => html("p", { class: "message" }, sentence)));
}

watchNoticesHere((notices) => {
  const isRepeated = (/** @type {InboxNotice} */ { kind, actor }) =>
    SHOWN_BY_SEATS.includes(kind) || (kind === "closed" && actor);
  told = notices.filter((notice) => !isRepeated(notice)).map(({ text }) => text);
  drawNews();
});

/** @param {Match} match */
async function join(match) {
  const known = visitor();
  await ensureVisitor();
  await saveTypedNickname();
  await api("POST", `matches/${match.id}/join/`);
  // The page and its sockets were opened anonymously, so reload them with the new guest's session.
  if (!known) location.reload();
}

/** @param {Match} match */
async function leave(match) {
  await api("POST", `matches/${match.id}/leave/`);
  location.assign("/");
}

/** @param {Match} match */
function invitation(match) {
  const link = html("input", { id: "table-link", readonly: true, value: location.origin + location.pathname });
  const copy = () => copyLink(link.value);
  const field = html(
    "div",
    { class: "field" },
    html("label", { for: "table-link" }, _("Send this link to a friend")),
    html(
      "div",
      { class: "link-box" },
      link,
      html("button", { class: "button primary", onclick: copy }, icon("link"), _("Copy")),
    ),
    html("small", { class: "soft" }, _("Or let them scan the code.")),
  );
  const code = { src: `/matches/${match.id}/qr.svg`, alt: _("QR code of the link"), width: 123, height: 123 };
  return html("div", { class: "invitation" }, field, html("img", code));
}

/**
 * @param {Match} match
 * @returns {[string, (Node | false)[]]} The prompt, and what this visitor can do.
 */
function choices(match) {
  if (match.status !== "open") {
    return [
      resultTitle(match),
      [
        !departed.length && html("p", {}, endingReason(match)),
        Boolean(match.rematch_of) &&
          html("a", { class: "button", href: `/matches/${match.rematch_of}/` }, _("Back to the last match")),
        html("a", { class: "button primary", href: "/" }, _("Back to the hall")),
      ],
    ];
  }
  const me = visitor();
  const free = match.seats.some((seat) => seat.kind === "open" && !seat.held);
  const held = match.seats.filter((seat) => seat.held);
  const missing = match.seats.filter((seat) => seat.kind === "open" || seat.kind === "invited").length;
  const waiting = ngettext("Waiting for one more player…", "Waiting for %(count)s more players…", missing);
  if (match.seat !== null) {
    const hosting = match.host === me?.name;
    const exit = action(hosting ? _("Close the table") : _("Leave the table"), "quiet", () => leave(match));
    const decides = hosting
      ? _("Decide who gets the held seat.")
      : _("%(name)s decides who gets the held seat.", { name: match.host ?? "" });
    const start = hosting && startButton(match);
    const bots = hosting && !match.ladder && botChoice(match);
    return [held.length ? decides : waiting, [free && invitation(match), start, bots, nicknameButton(), exit]];
  }
  if (match.seats.some((seat) => seat.kind === "invited" && seat.name === me?.name)) {
    const name = match.host ?? "";
    const answers = [
      action(_("Accept"), "primary large", () => join(match)),
      action(_("Decline"), "quiet", () => leave(match)),
    ];
    return [
      match.rematch_of ? _("%(name)s offers a rematch.", { name }) : _("%(name)s challenges you.", { name }),
      answers,
    ];
  }
  if (hasBlock(match) || document.querySelector("[data-cannot-join]")) {
    return [_("You cannot join this table."), [html("a", { class: "button", href: "/" }, _("Back to the hall"))]];
  }
  const next = encodeURIComponent(location.pathname);
  const logIn = !me && html("a", { class: "button", href: `/accounts/login/?next=${next}` }, _("Log in"));
  const heldForMe = me && held.some((seat) => seat.vacated?.name === me.name);
  if (!free && !heldForMe) return [waiting, [html("p", {}, _("The empty seats are kept for invited players.")), logIn]];
  if (match.ladder && (!me || me.guest)) {
    const signUp = html("a", { class: "button primary", href: `/accounts/signup/?next=${next}` }, _("Sign up"));
    return [_("A rated table needs an account."), [signUp, logIn]];
  }
  if (!me && "noGuests" in document.body.dataset) return [_("Log in to take a seat."), [logIn]];
  return [
    _("There is a seat for you at this table."),
    [
      nicknameField(() => join(match)),
      action(me ? _("Take a seat") : _("Join as a guest"), "primary large", () => join(match)),
      logIn,
    ],
  ];
}

/**
 * @param {Match} match
 * @param {number} number
 */
function seatItem(match, number) {
  const { kind, character, held } = match.seats[number];
  const vacant = kind === "open" || kind === "invited";
  const name = held ? _("Held seat") : seatName(match, number);
  return html(
    "li",
    { class: vacant ? "vacant" : null, title: textsOf(character)?.about },
    shield(match, number),
    html("strong", {}, html("bdi", {}, name)),
    html("small", { class: "soft" }, (kind === "house" || match.status === "open") && seatDetail(match, number)),
    vacant && match.status === "open" && match.host === visitor()?.name && seatButton(match, number),
  );
}

/** @param {Match} match */
export function drawWaitingRoom(match) {
  byId("waiting-room").hidden = Boolean(match.view);
  document.body.classList.toggle("no-board", !match.view);
  if (match.status !== "open") closeSeatChoice();
  if (match.view) return;
  departed = departures(match);
  drawNews();
  if (!news.isConnected) byId("waiting-seats").after(news);
  const [prompt, controls] = choices(match);
  showPrompt(prompt);
  byId("waiting-settings").textContent = tableSettings(match);
  byId("waiting-seats").replaceChildren(...match.seats.map((_seat, number) => seatItem(match, number)));
  byId("waiting-choices").replaceChildren(...controls.filter((control) => control !== false));
}
