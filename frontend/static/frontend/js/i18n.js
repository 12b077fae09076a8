// Translations. Pass the English text as a string literal, so that it can be extracted into the catalogues.

/** @typedef {Record<string, string | number>} Values */

// A plain script sets this before any module runs. Fetching it here would need a top-level `await`, with which
// WebKit can start one of a page's entry modules too early.
/** @type {Record<string, string | string[]>} */
const catalogue = Reflect.get(window, "longhouseMessages") ?? {};
const plurals = new Intl.PluralRules(document.documentElement.lang || "en");

/**
 * @param {string} text
 * @param {Values} values
 */
function fillIn(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_whole, name) => `${values[name]}`);
}

/**
 * @example _("%(name)s rolls.", { name })
 * @param {string} text
 * @param {Values} [values]
 */
export function _(text, values = {}) {
  const found = catalogue[text] ?? text;
  return fillIn(typeof found === "string" ? found : found[0], values);
}

/**
 * @example ngettext("%(count)s card", "%(count)s cards", 3)
 * @param {string} one
 * @param {string} many
 * @param {number} count Also fills in `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const forms = [catalogue[one] ?? [one, many]].flat();
  return fillIn(forms[plurals.select(count) === "one" ? 0 : forms.length - 1], { count, ...values });
}

/** @param {string[]} items Joined as "a, b and c" in the page's language. */
export function listOf(items) {
  return new Intl.ListFormat(document.documentElement.lang || "en").format(items);
}
