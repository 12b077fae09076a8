// Choices that this browser remembers. Where storage is forbidden they last as long as the page.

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
