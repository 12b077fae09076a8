// The tournament's chat.

import { api } from "../../../frontend/js/api.js";
import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { byId } from "../../../frontend/js/page.js";
import { patch } from "../../../frontend/js/patch.js";
import { randomHex } from "../../../frontend/js/random-hex.js";
import { attempt } from "../../../frontend/js/toast.js";
import { nameOf } from "../labels.js";
import { openPlayerCard } from "./player-card.js";

/** @import { LiveTournament } from "../live-tournament.js" */
/** @typedef {{id: number, name: string, guest: boolean, text: string}} Message */

const KEPT = 200;
/** Messages can be stored out of the order of their ids, so the last few are read again. */
const OVERLAP = 10;

/** @param {LiveTournament} live */
export function showChat(live) {
  const [list, input] = [byId("chat"), /** @type {HTMLInputElement} */ (byId("chat-text"))];
  /** @type {Message[]} */
  let messages = [];
  /** What was sent with no answer. It may still arrive, so a second try keeps its key. */
  let unanswered = { text: "", key: "" };
  let readUntil = 0;

  /** @param {Message} message */
  function line({ id, name, guest, text }) {
    const author = html("button", { class: "name-button", onclick: () => openPlayerCard(live, name) }, nameOf(name));
    const badge = guest && !name.startsWith("Guest-") && html("span", { class: "badge" }, _("Guest"));
    return html("p", { "data-key": id }, author, " ", badge, " ", nameOf(text));
  }

  /** @param {Message[]} more */
  function add(more) {
    const byNumber = new Map([...messages, ...more].map((message) => [message.id, message]));
    messages = [...byNumber.values()].sort((a, b) => a.id - b.id).slice(-KEPT);
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    patch(list, messages.length ? messages.map(line) : [html("p", { class: "empty" }, _("Nobody has said anything yet."))]);
    if (isAtEnd) list.scrollTop = list.scrollHeight;
  }

  async function send() {
    const text = input.value;
    if (!text.trim()) return;
    if (unanswered.text !== text) unanswered = { text, key: randomHex() };
    add([await api("POST", live.route("chat/"), unanswered)]);
    unanswered = { text: "", key: "" };
    list.scrollTop = list.scrollHeight;
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  }

  live.onChange("chat", async () => {
    if (!live.data.you.reads_chat) return;
    const fetched = (await api("GET", live.route(`chat/?after=${readUntil}`))).messages;
    readUntil = fetched.at(-OVERLAP)?.id ?? readUntil;
    add(fetched);
  });
  live.watch(({ you }) => {
    byId("chat-panel").hidden = !you.reads_chat;
    byId("chat-form").hidden = !you.writes_chat;
    byId("chat-note").hidden = you.writes_chat;
  });
  byId("chat-form").addEventListener("submit", attempt(send));
}
