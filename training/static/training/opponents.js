// The entry point of the page on which a player chooses a house bot.

import { openTable } from "../frontend/js/new-table/games.js";
import { pageData } from "../frontend/js/page.js";
import { attempt } from "../frontend/js/toast.js";

const tables = pageData("tables");

for (const button of document.querySelectorAll("[data-opponent]")) {
  const table = tables[button.getAttribute("data-opponent") ?? ""];
  button.addEventListener(
    "click",
    attempt(() => openTable(table)),
  );
}
