// What the new-table form was last set to. Stored values may be outdated or broken, so each is checked before use.

import { preference, savePreference } from "../preferences.js";

const query = new URLSearchParams(location.search);
/** A challenge and a game against bots each have a memory of their own, because their links set some fields. */
const KEY = query.has("opponent") ? "new-challenge" : query.get("against") === "bots" ? "new-bot-game" : "new-table";
/** `rated` is left out, because it should be chosen anew for each table. */
const FIELDS = ["game", "clock", "move", "reserve", "listed", "spectators"];

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
const stored = (key) => Object(preference(key, {}));

/** @param {HTMLFormElement} form */
function inputsOf(form) {
  return [...form.querySelectorAll("input")].filter(({ name }) => FIELDS.includes(name));
}

/** @param {HTMLFormElement} form */
export function restoreFields(form) {
  const saved = stored(KEY);
  for (const input of inputsOf(form)) {
    const value = saved[input.name];
    if (input.type === "radio") input.checked ||= input.value === value;
    else if (input.type === "checkbox") input.checked = typeof value === "boolean" ? value : input.checked;
    else if (typeof value === "string") {
      input.value = value;
      if (!input.validity.valid) input.value = input.defaultValue;
    }
  }
}

/** @param {string} game */
export function lastSettings(game) {
  return stored(`${KEY}.${game}`);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} game
 * @param {object} settings The game's preset, options and number of players.
 */
export function saveChoice(form, game, settings) {
  const values = inputsOf(form)
    .filter(({ type, checked }) => type !== "radio" || checked)
    .map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]);
  savePreference(KEY, Object.fromEntries(values));
  savePreference(`${KEY}.${game}`, settings);
}
