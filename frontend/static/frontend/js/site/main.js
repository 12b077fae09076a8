// Runs on every page.

import "../click-guard.js";
import { toast } from "../toast.js";
import "./menus.js";
import "./nickname.js";
import "./notifications.js";
import "./player-suggestions.js";
import "./queue.js";

// The match page has no room for Django's messages, so it renders them hidden and they are shown as toasts.
for (const message of document.querySelectorAll("[data-toast]")) toast(message.textContent ?? "");

// A page restored from the back/forward cache may predate a login or a move, so reload it.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
