// Reads the elements and data that the server rendered into the page.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {string} id The id of a `json_script` tag.
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "null");
}

/** @returns {{name: string, guest: boolean} | null} Null until the visitor has logged in or played. */
export function visitor() {
  const { name, guest } = document.body.dataset;
  return name ? { name, guest: guest !== undefined } : null;
}
