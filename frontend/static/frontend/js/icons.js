import { svg } from "./dom.js";

const SPRITE = new URL("../art/icons.svg", import.meta.url).pathname;

/** @param {string} name A symbol of art/icons.svg. It is decoration: a control needs a text of its own. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `${SPRITE}#${name}` }));
}
