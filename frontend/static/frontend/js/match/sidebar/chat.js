// The chat of a match.

import { api } from "../../api.js";
import { html } from "../../dom.js";
import { _ } from "../../i18n.js";
import { byId, visitor } from "../../page.js";
import { randomHex } from "../../random-hex.js";
import { isGeneratedName } from "../../site/nickname.js";
import { spreadOut } from "../../spread-out.js";
import { sound } from "../../sound.js";
import { attempt } from "../../toast.js";
import { announce, appendFollowing } from "./log.js";
import { showPlayer } from "./player-card.js";
import { markUnread } from "./tabs.js";

/** @import { Match } from "../contract.js" */
/**
 * @typedef {{id: number, name: string, guest: boolean, seat: number | null, text: string | null, phrase: string | null, spectator: boolean}} Message
 * @typedef {{text?: string, phrase?: string, key?: string}} Said
 */

/**
 * @type {Record<string, string>} Preset phrases are sent by key, so that each reader sees them in their own language.
 */
const PHRASES = {
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  nice_move: _("Nice move!"),
  oops: _("Oops!"),
  thanks: _("Thanks!"),
  one_moment: _("One moment"),
  well_played: _("Well played!"),
  good_game: _("Good game!"),
};

export class Chat {
  /** @type {Map<number, Message>} */
  #messages = new Map();
  #catchUp = spreadOut(() => this.#load());
  #status = "";
  #names = "";
  #input = /** @type {HTMLInputElement} */ (byId("chat-text"));
  /** @type {Set<Said>} What was sent with no answer. It may still arrive, so a second try keeps its key. */
  #unanswered = new Set();

  /** @param {string} matchId */
  constructor(matchId) {
    this.matchId = matchId;
    const input = this.#input;
    const send = async () => {
      if (input.value.trim()) await this.#say({ text: input.value });
      else input.value = "";
    };
    byId("chat-form").addEventListener("submit", attempt(send));
    byId("chat-form").hidden = !visitor();
    // A board's keyboard shortcuts must not fire while someone types.
    input.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());
    for (const [phrase, words] of Object.entries(PHRASES)) {
      byId("phrases").append(
        html("button", { class: "button", type: "button", onclick: attempt(() => this.#say({ phrase })) }, words),
      );
    }
    addEventListener("relations-changed", () => this.#load());
  }

  /**
   * @param {Match} match
   * @param {boolean} mayHaveMissed
   * @param {number} [within] The seconds within which missed messages are fetched.
   */
  follow(match, mayHaveMissed, within = 0) {
    // Reload when the status changes: the start reorders the seats, and the end reveals the spectators' messages.
    // A guest's new nickname shows in their earlier lines too.
    const names = match.seats.map(({ name, kind }) => `${name} ${kind}`).join();
    if (match.status !== this.#status || names !== this.#names) void this.#load();
    else if (mayHaveMissed) this.#catchUp(within);
    this.#names = names;
    this.#status = match.status;
    const watching = match.status === "running" && match.seat === null;
    const note = [
      visitor()
        ? watching && _("The players see your messages only when the match has ended.")
        : _("Log in to join the chat."),
      watching &&
        match.ladder &&
        visitor()?.guest !== false &&
        _("While a rated match runs, you need an account to read what spectators say."),
    ]
      .filter(Boolean)
      .join(" ");
    Object.assign(byId("chat-note"), { textContent: note, hidden: !note });
  }

  /** @param {Message} message */
  receive(message) {
    if (this.#messages.has(message.id)) return;
    this.#messages.set(message.id, message);
    this.#noticeOwn(message);
    const line = this.#line(message);
    appendFollowing(byId("chat"), [line]);
    if (message.name === visitor()?.name) return;
    announce(line.textContent ?? "");
    if (markUnread("chat")) sound("chat");
  }

  /** @param {Said} said */
  async #say(said) {
    const earlier = [...this.#unanswered].find(({ text, phrase }) => text === said.text && phrase === said.phrase);
    const sent = earlier ?? { ...said, key: randomHex() };
    this.#unanswered.add(sent);
    const message = await api("POST", `matches/${this.matchId}/chat/`, sent);
    this.#markArrived(sent);
    this.receive(message);
  }

  /** @param {Message} message A new one. */
  #noticeOwn({ name, text, phrase }) {
    if (name !== visitor()?.name) return;
    for (const sent of this.#unanswered)
      if (phrase ? sent.phrase === phrase : sent.text?.trim().replace(/\s+/g, " ") === text) this.#markArrived(sent);
  }

  /**
   * Takes its text out of the box. The player may have typed on since.
   * @param {Said} sent
   */
  #markArrived(sent) {
    const input = this.#input;
    if (this.#unanswered.delete(sent) && sent.text && input.value.startsWith(sent.text))
      input.value = input.value.slice(sent.text.length);
  }

  async #load() {
    const earlier = new Set(this.#messages.keys());
    const transcript = await api("GET", `matches/${this.matchId}/chat/`).catch(() => null);
    if (!transcript) return;
    /** @type {Message[]} */
    const all = [...transcript.messages, ...[...this.#messages.values()].filter(({ id }) => !earlier.has(id))];
    this.#messages = new Map(all.map((message) => [message.id, message]));
    byId("chat").replaceChildren();
    appendFollowing(
      byId("chat"),
      [...this.#messages.values()].map((message) => this.#line(message)),
    );
    for (const message of all) if (!earlier.has(message.id)) this.#noticeOwn(message);
    if (all.some(({ id, name }) => !earlier.has(id) && name !== visitor()?.name)) markUnread("chat");
  }

  /** @param {Message} message */
  #line({ name, guest, seat, text, phrase, spectator }) {
    return html(
      "li",
      { "data-seat": this.#status === "open" ? null : seat },
      html("button", { class: "chat-name", onclick: () => showPlayer(name, this.matchId) }, html("bdi", {}, name)),
      " ",
      guest && !isGeneratedName(name) && [html("span", { class: "badge" }, _("Guest")), " "],
      spectator && [html("span", { class: "badge" }, _("Spectator")), " "],
      html("bdi", {}, text ?? PHRASES[phrase ?? ""]),
    );
  }
}
