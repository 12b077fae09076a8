// A round's tables, each with its players and their results.

import { html } from "../../frontend/js/dom.js";
import { _, listOf, ngettext } from "../../frontend/js/i18n.js";
import { leavingOf, nameOf, tableRemark, tableTitle } from "./labels.js";

/** @import { Result, Round, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Result} result
 */
function resultLine({ status }, result) {
  const { name, place, points, left } = result;
  const counts = status === "over";
  return html(
    "li",
    { class: counts && place === 1 ? "winner" : null },
    counts && html("span", { class: "place" }, `${place}.`),
    html("span", { class: "grow" }, nameOf(name)),
    left && html("small", {}, leavingOf(result)),
    !left && counts && points !== null && html("small", {}, ngettext("%(count)s point", "%(count)s points", points)),
  );
}

/**
 * @param {Table[]} tables
 * @param {string | null} ownName
 * @param {(table: Table) => (Node | false)[]} buttons
 */
export function tableCards(tables, ownName, buttons) {
  const cards = tables.map((table) => {
    const players = table.status === "over" ? table.players.toSorted((a, b) => Number(a.place) - Number(b.place)) : table.players;
    const remark = tableRemark(table) || (table.status === "running" && _("Playing"));
    const isOwn = players.some(({ name }) => name === ownName);
    const controls = buttons(table).filter(Boolean);
    return html(
      "li",
      { class: isOwn ? "table-card mine" : "table-card", "data-key": table.match },
      html(
        "div",
        { class: "row spread" },
        html("h3", {}, tableTitle(table)),
        remark && html("span", { class: table.status === "running" ? "badge ember" : "badge" }, remark),
      ),
      html("ul", {}, players.map((result) => resultLine(table, result))),
      controls.length > 0 && html("div", { class: "row" }, controls),
    );
  });
  return html("ul", { class: "table-cards" }, cards);
}

/** @param {Round} round */
export function byeNote({ byes }) {
  return byes.length > 0 && html("p", { class: "soft bye" }, _("Bye: %(names)s", { names: listOf(byes) }));
}
