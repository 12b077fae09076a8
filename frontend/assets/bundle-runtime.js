// The start of the first bundle. It holds the modules of all bundles, and runs each when it is first imported.

/** Bundles lie at the top of the static files, and a module's name is its path from there. */
const $root = new URL(".", import.meta.url).href;
/** @type {Map<string, (url: string) => object>} */
const $definitions = new Map();
/** @type {Map<string, () => object>} Returns a module's exports, or throws its error again. */
const $results = new Map();

/** @param {string} name */
export function $load(name) {
  if (!$results.has(name)) {
    const run = $definitions.get(name);
    if (!run) throw new Error(`No bundle holds ${name}.`);
    try {
      const exported = run($root + name);
      $results.set(name, () => exported);
    } catch (error) {
      $results.set(name, () => {
        throw error;
      });
    }
  }
  return $results.get(name)?.();
}

/**
 * Stands in for `import()`.
 * @param {string} importer The address of the module that imports.
 * @param {string} path
 */
export async function $import(importer, path) {
  const { href } = new URL(path, importer);
  const name = href.slice($root.length);
  // As with `import()`, the importer finishes first.
  await null;
  return $definitions.has(name) ? $load(name) : import(href);
}

/**
 * Adds a bundle's modules, and runs those that the page names in its script tags.
 * @param {Record<string, (url: string) => object>} modules
 */
export function $define(modules) {
  for (const [name, run] of Object.entries(modules)) $definitions.set(name, run);
  for (const script of document.scripts) {
    const name = script.dataset.module ?? "";
    try {
      // A page from before an upgrade names another address, and has run its own modules already.
      if (name in modules && script.src.startsWith($root)) $load(name);
    } catch (error) {
      reportError(error);
    }
  }
}
