import { html } from "./dom.js";

/**
 * Builds one radio button of a `.choices` group.
 * @param {Record<string, any>} attributes The radio button's attributes.
 * @param {...(Node | string)} label
 */
export function choice(attributes, ...label) {
  return html("label", {}, html("input", { type: "radio", ...attributes }), html("span", {}, label));
}
