// Preferences kept in localStorage. If storage is blocked, they last until the page is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function preference(name, otherwise) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(`longhouse.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function savePreference(name, value) {
  try {
    localStorage.setItem(`longhouse.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
