// Redraws without replacing what stays, so that focus, hover and a click under way survive other players' moves.

import { html } from "../../frontend/js/dom.js";

/** @import { Attributes, Child } from "../../frontend/js/dom.js" */

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * Makes a parent's children look like the wanted ones. Nodes are matched by tag and `data-key`, in order.
 * @param {Element} parent
 * @param {(Node | null | undefined | false)[]} wanted
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const next = wanted.flatMap((node) => {
    if (!node) return [];
    const key = keyOf(node);
    const index = spare.findIndex((old) => old.key === key);
    return [index < 0 ? node : update(spare.splice(index, 1)[0].node, node)];
  });
  for (const { node } of spare) node.remove();
  next.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} old @param {Node} model */
function update(old, model) {
  if (old instanceof Element && model instanceof Element) {
    for (const name of old.getAttributeNames()) if (!model.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of model.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    if (old instanceof HTMLElement && model instanceof HTMLElement) old.onclick = model.onclick;
    patch(old, [...model.childNodes]);
  } else if (old.nodeValue !== model.nodeValue) old.nodeValue = model.nodeValue;
  return old;
}

/**
 * A button whose action `patch` can renew.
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
