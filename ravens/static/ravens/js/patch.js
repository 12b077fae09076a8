// Updates elements in place, so that focus, hovering and transitions survive a redraw.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const model = /** @type {HTMLElement} */ (fresh);
  for (const name of old.getAttributeNames()) if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patch(old, [...model.childNodes]);
}

/**
 * Makes `parent`'s children look like `children`, matched by `data-key` or else in order. Listeners are not copied.
 * @param {Element} parent
 * @param {(Node | null | undefined | false)[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const kept = children.flatMap((fresh) => {
    if (!fresh) return [];
    const index = spare.findIndex((old) => old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh));
    if (index < 0) return [fresh];
    const [old] = spare.splice(index, 1);
    update(old, fresh);
    return [old];
  });
  for (const old of spare) old.remove();
  kept.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}
