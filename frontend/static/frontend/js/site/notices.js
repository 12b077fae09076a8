// The site's socket, shared by whatever on the page wants to hear of tables, challenges and the lobby.

import { visitor } from "../page.js";
import { Socket } from "../socket.js";

/** @typedef {{type: string} & Record<string, any>} Notice "ready" means that earlier ones may have been missed. */

/** @type {((notice: Notice) => void)[]} */
const listeners = [];
let ready = false;

/** @param {(notice: Notice) => void} listener */
export function onNotice(listener) {
  listeners.push(listener);
  if (ready) listener({ type: "ready" });
}

const lobby = document.getElementById("lobby") !== null;
if (lobby || visitor()) {
  new Socket(`/ws/site/${lobby ? "?lobby=1" : ""}`, {
    frame(notice) {
      ready ||= notice.type === "ready";
      for (const listener of listeners) listener(notice);
    },
    closed: () => (ready = false),
  });
}
