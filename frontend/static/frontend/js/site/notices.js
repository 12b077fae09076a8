// The site-wide socket. It delivers notices about matches, challenges and the lobby to any module on the page.

import { visitor } from "../page.js";
import { Socket } from "../socket.js";

/**
 * @typedef {{type: string} & Record<string, any>} Notice "ready" is sent on each connection, and means that earlier
 *   notices may have been missed.
 */

/** @type {((notice: Notice) => void)[]} */
const listeners = [];
let ready = false;

/** @param {(notice: Notice) => void} listener */
export function onNotice(listener) {
  listeners.push(listener);
  if (ready) listener({ type: "ready" });
}

const lobby = document.getElementById("lobby") !== null;

function connect() {
  new Socket(`/ws/site/${lobby ? "?lobby=1" : ""}`, {
    frame(notice) {
      ready ||= notice.type === "ready";
      for (const listener of listeners) listener(notice);
    },
    closed: () => (ready = false),
  });
}

// A browser opens one socket to a site at a time, so a match's socket goes first.
if (lobby || visitor()) queueMicrotask(connect);
