// Puts the match page's files into the browser's cache while the visitor chooses a game.
// Safari ignores <link rel="prefetch">, so they are fetched from here.

import { pageData } from "../page.js";

/** @param {string} address */
async function prefetch(address) {
  try {
    await (await fetch(address, { priority: "low" })).blob();
  } catch {
    // The match page will fetch the file itself.
  }
}

if (!Reflect.get(navigator, "connection")?.saveData)
  addEventListener("load", () => pageData("prefetch").forEach(prefetch));
