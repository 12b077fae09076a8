import { html } from "../../frontend/js/dom.js";

/** @import { Attributes, Child } from "../../frontend/js/dom.js" */

/**
 * Builds a button. Its action is the `onclick` property and not a listener, so that `patch` updates it.
 * @param {string} key
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {...(Child | Child[])} children
 */
export function button(key, attributes, action, ...children) {
  const element = html("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.onclick = action;
  return element;
}
