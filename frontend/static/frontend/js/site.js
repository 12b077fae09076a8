// Runs on every page.

import "./menus.js";
