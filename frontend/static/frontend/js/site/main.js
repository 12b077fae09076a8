// Runs on every page.

import { toast } from "../toast.js";
import "./menus.js";
import "./notifications.js";
import "./queue.js";

// A table has no room for the server's messages, so it hands them over hidden.
for (const message of document.querySelectorAll("[data-toast]")) toast(message.textContent ?? "");

// A page that comes back from the browser's memory may be from before a log-in or a move.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
