// The site-wide socket. It delivers notices about matches, challenges and the lobby to any module on the page.

import { visitor } from "../page.js";
import { Socket } from "../socket.js";
import { spreadOut } from "../spread-out.js";

/**
 * @typedef {{type: string} & Record<string, any>} Notice "ready" is sent on each connection, and means that earlier
 *   notices may have been missed. On a reconnection to a busy site it is delayed, and only "reconnected" comes at once.
 */

/** @type {((notice: Notice) => void)[]} */
const listeners = [];
let ready = false;
let hasBeenReady = false;

/** @param {(notice: Notice) => void} listener */
export function onNotice(listener) {
  listeners.push(listener);
  if (ready) listener({ type: "ready" });
}

/** @param {Notice} notice */
function tell(notice) {
  for (const listener of listeners) listener(notice);
}

const catchUp = spreadOut(() => ready && tell({ type: "ready" }));
const lobby = document.getElementById("lobby") !== null;
/** A page that names itself in `data-watch` gets a notice of the type "page" whenever it has changed. */
const watched = document.querySelector("[data-watch]")?.getAttribute("data-watch");

function connect() {
  new Socket(`/ws/site/${lobby ? "?lobby=1" : watched ? `?watch=${watched}` : ""}`, {
    frame(notice) {
      if (notice.type !== "ready") return tell(notice);
      const within = hasBeenReady ? notice.refresh_within : 0;
      ready = hasBeenReady = true;
      if (within) tell({ type: "reconnected" });
      catchUp(within);
    },
    closed: () => (ready = false),
  });
}

// A browser opens one socket to a site at a time, so a match's socket goes first.
if (lobby || watched || visitor()) queueMicrotask(connect);
