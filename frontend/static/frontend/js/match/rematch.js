// The offer of a rematch on the result screen: how it stands, and the buttons that answer it.

import { api } from "../api.js";
import { html } from "../dom.js";
import { _, listOf } from "../i18n.js";
import { icon } from "../icons.js";
import { visitor } from "../page.js";
import { onNotice } from "../site/notices.js";
import { goToMatch } from "../site/notifications.js";
import { attempt } from "../toast.js";
import { hasBlock } from "./blocked-players.js";
import { action, departures, invitedNames } from "./empty-seats.js";

/** @import { Match } from "./contract.js" */

/** @param {Match} match */
export function hasPlayed(match) {
  return match.seats.some((seat) => seat.name === visitor()?.name);
}

export class RematchOffer {
  /** @type {Match | null} The table that was offered last. */
  #table = null;
  #id = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    onNotice(({ type, match }) => {
      if (type === "ready") void this.refresh();
      else if (match?.seats) this.#update(match);
    });
  }

  /** @param {Match} match The match that has ended. */
  follow({ rematch }) {
    if (!rematch || rematch === this.#id) return;
    this.#id = rematch;
    void this.refresh();
  }

  async refresh() {
    const table = this.#id && (await api("GET", `matches/${this.#id}/`).catch(() => null));
    if (table) this.#update(table);
  }

  /** @param {Match} table */
  #update(table) {
    if (table.id !== this.#id || (table.id === this.#table?.id && table.revision <= this.#table.revision)) return;
    this.#table = table;
    this.redraw();
  }

  sentence() {
    const table = this.#table;
    if (!table) return "";
    if (table.clocks.length) return table.status === "running" ? _("The rematch has begun.") : "";
    if (table.status !== "open") return departures(table).join(" ") || _("The offer of a rematch has ended.");
    const offer =
      table.host === visitor()?.name
        ? _("You offer a rematch.")
        : _("%(name)s offers a rematch.", { name: table.host ?? "" });
    const awaited = table.seat !== null && invitedNames(table);
    const waiting = awaited && awaited.length && _("Waiting for %(names)s.", { names: listOf(awaited) });
    return [offer, ...departures(table), waiting].filter(Boolean).join(" ");
  }

  /**
   * @param {Match} match The match that has ended.
   * @returns {HTMLElement[]}
   */
  buttons(match) {
    const [table, me] = [this.#table, visitor()?.name];
    const take = attempt(async () => goToMatch((await api("POST", `matches/${match.id}/rematch/`)).id));
    const button = (/** @type {string} */ label) =>
      html("button", { class: "button primary", onclick: take }, icon("again"), label);
    if (!table || table.status === "aborted")
      return hasPlayed(match) && match.allows?.includes("rematch") && !hasBlock(match) ? [button(_("Rematch"))] : [];
    const leave = (/** @type {string} */ label) =>
      action(label, "", async () => this.#update(await api("POST", `matches/${table.id}/leave/`)));
    const link = (/** @type {string} */ label) =>
      html("a", { class: "button primary", href: `/matches/${table.id}/` }, label);
    if (table.seats.some(({ kind, name }) => kind === "invited" && name === me) && table.status === "open")
      return [button(_("Join the rematch")), leave(_("Decline"))];
    if (table.seats.some(({ held, vacated }) => held && vacated?.name === me) && !hasBlock(table))
      return [button(_("Join the rematch"))];
    if (!hasPlayed(table)) return [link(_("Watch the rematch"))];
    const exit =
      table.status === "open" ? [leave(table.host === me ? _("Withdraw the offer") : _("Leave the table"))] : [];
    return [link(_("Go to the rematch")), ...exit];
  }
}
