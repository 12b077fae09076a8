// The board's switches in the shell's settings dialog.

import { _ } from "../../frontend/js/i18n.js";

export const ONE_CLICK = "one_click";

export const SETTINGS = [{ name: ONE_CLICK, label: _("Build with one click") }];
