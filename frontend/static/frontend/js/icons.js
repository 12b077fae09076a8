import { svg } from "./dom.js";

const SPRITE = new URL("../art/icons.svg", import.meta.url).pathname;

/**
 * @param {string} name The id of a symbol in art/icons.svg. Screen readers skip the icon, so a control needs its own
 *   label.
 */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `${SPRITE}#${name}` }));
}
