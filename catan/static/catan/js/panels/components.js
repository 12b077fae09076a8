// Components shared by the card pickers and the trade panels.

import { html } from "../../../frontend/js/dom.js";
import { _ } from "../../../frontend/js/i18n.js";
import { card, icon } from "../art.js";
import { button } from "../button.js";
import { RESOURCES } from "../cards.js";
import { CARD_NAMES } from "../text/names.js";

/** @import { Child } from "../../../frontend/js/dom.js" */
/** @import { BoardState } from "../state/board-state.js" */
/** @import { Cards } from "../types.js" */

/**
 * @param {string} key
 * @param {{art: string, title: string | Node, note?: string | Node, aside?: Child, close?: (() => void) | false}} heading
 *   `note` is a line under the title, which screen readers announce when it changes. `aside` stands beside both.
 * @param {...(Child | Child[])} content
 */
export function panel(key, { art, title, note, aside, close }, ...content) {
  return html(
    "section",
    { class: `ct-panel ct-panel-${art}`, "data-key": key, tabindex: -1, "aria-labelledby": "ct-panel-title" },
    html(
      "header",
      {},
      icon(art),
      html(
        "div",
        {},
        html("h2", { id: "ct-panel-title" }, title),
        note !== undefined && html("p", { class: "ct-note", role: "status" }, note),
      ),
      aside,
      close && button("close", { class: "button quiet square small", "aria-label": _("Cancel") }, close, icon("cross")),
    ),
    ...content,
  );
}

/**
 * Draws the five resources. Clicking one adds a card, and the button on its corner removes one.
 * @param {string} side
 * @param {string} label
 * @param {Cards} cards
 * @param {{add: (name: string) => void, remove: (name: string) => void, mayAdd: (name: string) => boolean,
 *   below?: (name: string) => Child}} handling
 */
export function cardChooser(side, label, cards, { add, remove, mayAdd, below }) {
  const columns = RESOURCES.map((name) => {
    const values = { resource: CARD_NAMES[name], count: cards[name] ?? 0 };
    const more = {
      class: `ct-pick${values.count ? " ct-picked" : ""}`,
      "aria-label": _("Add %(resource)s, %(count)s chosen", values),
      "aria-disabled": !mayAdd(name),
      "data-repeatable": true,
      title: CARD_NAMES[name],
    };
    const less = { class: "ct-less", "data-repeatable": true, "aria-label": _("Take back one %(resource)s", values) };
    return html(
      "div",
      {},
      button(`${side} ${name}`, more, () => add(name), card(name, values.count || null)),
      values.count > 0 && button(`${side} less ${name}`, less, () => remove(name), icon("minus")),
      below?.(name),
    );
  });
  return html("div", { class: "ct-chooser", role: "group", "aria-label": label }, columns);
}

/**
 * A submit button. If `obstacle` is set, a click shows that explanation instead of running the action.
 * @param {string} key
 * @param {BoardState} state
 * @param {string | null} obstacle
 * @param {() => void} action
 * @param {...Child} label
 */
export function submit(key, state, obstacle, action, ...label) {
  const classes = `button${obstacle ? "" : " primary"}${state.isHinted(key) ? " ct-hinted" : ""}`;
  return button(
    key,
    { class: classes, "aria-disabled": Boolean(obstacle) },
    obstacle ? () => state.host.explain(obstacle) : action,
    ...label,
  );
}
