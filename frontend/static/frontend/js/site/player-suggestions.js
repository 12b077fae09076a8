// Suggests players' names in every <input data-suggest-players>, including those that a script adds later.

import { api } from "../api.js";
import { html } from "../dom.js";

const TYPING_PAUSE_MS = 200;
const list = html("datalist", { id: "player-suggestions" });
document.body.append(list);
let timer = 0;

/** @param {HTMLInputElement} input */
async function suggest(input) {
  const q = input.value;
  const found = await api("GET", `players/?${new URLSearchParams({ q })}`).catch(() => null);
  if (!found || input.value !== q) return;
  list.replaceChildren(...found.players.map((/** @type {{name: string}} */ { name }) => html("option", { value: name })));
}

/** @param {Event} event */
function suggestSoon({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.hasAttribute("data-suggest-players")) return;
  target.setAttribute("list", list.id);
  clearTimeout(timer);
  timer = setTimeout(() => suggest(target), TYPING_PAUSE_MS);
}

document.addEventListener("focusin", suggestSoon);
document.addEventListener("input", suggestSoon);
