// The fields of the new-table form for one game: its presets, the number of players, and the house rules.

import { choice } from "../choice.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { differences, optionsForSeats, presetFor, sameOptions } from "./games.js";
import { HouseRules } from "./house-rules.js";

/** @import { Game, Options, Preset } from "./games.js" */

export class GameOptions {
  #seatsHelp = html("p", { class: "help seats-help" });
  /** @type {number | null} What the player has picked. It comes back after a preset that does not allow it. */
  #wantedCount = null;

  /**
   * @param {Game} game
   * @param {string | undefined} linked The name of a preset that the page's address asks for.
   * @param {Record<string, any>} saved An earlier `state`, which may be outdated or broken.
   * @param {string} [countLabel]
   */
  constructor(game, linked, saved, countLabel = _("Players")) {
    this.game = game;
    this.rules = new HouseRules(game);
    const presets = game.presets.map((preset) =>
      choice(
        { name: "preset", value: preset.name, onchange: () => this.#choosePreset(preset) },
        preset.title,
        html("small", {}, preset.summary),
      ),
    );
    const counts = game.seats.map((count) =>
      choice({ name: "count", value: count, onchange: () => this.#chooseCount(count) }, `${count}`),
    );
    this.element = html(
      "div",
      { class: "stack", onchange: () => this.#show() },
      presets.length > 1 &&
        html("fieldset", {}, html("legend", {}, _("Way to play")), html("div", { class: "choices presets" }, presets)),
      counts.length > 1 &&
        html("fieldset", {}, html("legend", {}, countLabel), html("div", { class: "choices" }, counts), this.#seatsHelp),
      this.rules.fields.length > 0 && this.rules.element,
    );

    const named = (/** @type {unknown} */ wanted) => game.presets.find(({ name }) => name === wanted);
    if (game.seats.includes(saved.count)) this.#wantedCount = saved.count;
    this.preset = named(linked) ?? named(saved.preset) ?? game.presets[0];
    this.rules.write(this.preset.options, named(linked) ? {} : Object(saved.options));
    this.#show();
  }

  get count() {
    const { seats, usual_seats } = this.preset;
    return this.#wantedCount !== null && seats.includes(this.#wantedCount) ? this.#wantedCount : usual_seats;
  }

  /** @returns {Options} */
  get options() {
    return optionsForSeats(this.game, this.rules.read(this.preset.options), this.count);
  }

  get state() {
    return { preset: this.preset.name, options: this.options, count: this.#wantedCount };
  }

  /** @param {Preset} preset */
  #choosePreset(preset) {
    this.preset = preset;
    this.rules.write(preset.options);
  }

  /** @param {number} count */
  #chooseCount(count) {
    const fitting = this.game.presets.find(({ seats }) => seats.includes(count));
    if (fitting && !this.preset.seats.includes(count)) {
      // A preset for another number of players gives way, but rules that the player has set by hand stay.
      if (sameOptions(this.game, this.options, this.preset.options)) this.rules.write(fitting.options);
      this.preset = fitting;
    }
    this.#wantedCount = count;
  }

  #show() {
    const { game, options, count } = this;
    const checked = { preset: presetFor(game, options, count)?.name, count: `${count}` };
    for (const [name, value] of Object.entries(checked))
      for (const radio of this.element.querySelectorAll("input"))
        if (radio.name === name) radio.checked = radio.value === value;
    const following = game.options.filter((one) => one.follows_seats && !sameOptions(game, options, {}, [one.name]));
    this.#seatsHelp.textContent = following.map(({ help }) => help).join(" ");
    this.rules.summarize(differences(game, options));
  }
}
