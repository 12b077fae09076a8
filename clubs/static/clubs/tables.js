// The list of a club's tables, in the same rows as on the front page.

import { matchRow, updateList } from "../frontend/js/home/match-rows.js";
import { byId, pageData } from "../frontend/js/page.js";
import { keepFresh } from "./refresh.js";

const games = pageData("games");
const list = byId("club-tables");

keepFresh(async () => {
  const response = await fetch(`/api/v1/clubs/${list.dataset.club}/tables/`);
  if (!response.ok) return;
  /** @type {{results: import("../frontend/js/match/contract.js").Match[]}} */
  const { results } = await response.json();
  updateList(list, results.map((match) => matchRow(match, games)));
  byId("no-tables").hidden = results.length > 0;
});
