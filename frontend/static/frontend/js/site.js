// Runs on every page.

import "./calls.js";
import "./menus.js";
import "./queue.js";
