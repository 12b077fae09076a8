// Updates the DOM in place. An element that is kept also keeps its focus, its hover state, its running animations
// and a click that is in progress.

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * Makes the children of `parent` equal to `children`, reusing the existing nodes where it can.
 *
 * Siblings are matched by tag and `data-key`; those that share both are matched in order. A reused element gets the
 * new one's attributes, children and `onclick` property, and keeps its own event listeners. A node with no match is
 * inserted as it is.
 * @param {Element} parent
 * @param {(Node | null | undefined | false)[]} children Entries that are not nodes are skipped.
 */
export function patch(parent, children) {
  const unmatched = [...parent.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const nodes = children.flatMap((wanted) => {
    if (!wanted) return [];
    const key = keyOf(wanted);
    const index = unmatched.findIndex((existing) => existing.key === key);
    if (index < 0) return [wanted];
    const [{ node }] = unmatched.splice(index, 1);
    update(node, wanted);
    return [node];
  });
  // Removing first means that the nodes after a removed one need not be moved, which would blur them.
  for (const { node } of unmatched) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Node} node
 * @param {Node} wanted A node with the same tag.
 */
function update(node, wanted) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const model = /** @type {HTMLElement | SVGElement} */ (wanted);
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The content security policy forbids setting the style attribute, but allows the `style` property.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  node.onclick = model.onclick;
  patch(node, [...model.childNodes]);
}
